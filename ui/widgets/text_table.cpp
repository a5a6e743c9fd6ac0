#include "ui/widgets/text_table.h"

#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

namespace ridgemark {

TextTable::TextTable(const QString& name, int nameColumns) : nameColumns_(nameColumns) {
    setAccessibleName(name);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(64);
}

void TextTable::setRows(const std::vector<QStringList>& rows) {
    clear();
    setRowCount(static_cast<int>(rows.size()) - 1);
    setColumnCount(static_cast<int>(rows.front().size()));
    for (int column = 0; column < columnCount(); ++column) {
        const bool names = column < nameColumns_;
        horizontalHeader()->setSectionResizeMode(column, names ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
        for (int row = 0; row <= rowCount(); ++row) {
            auto* cell = new QTableWidgetItem(rows[row][column]);
            cell->setTextAlignment(Qt::AlignVCenter | (names ? Qt::AlignLeft : Qt::AlignRight));
            if (row == 0) {
                setHorizontalHeaderItem(column, cell);
            } else {
                setItem(row - 1, column, cell);
            }
        }
    }
}

void TextTable::fitHeight() {
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth());
}

QLayout* TextTable::titled() {
    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(accessibleName(), "heading"));
    column->addWidget(this, 1);
    return column;
}

} // namespace ridgemark
