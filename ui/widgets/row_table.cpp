#include "ui/widgets/row_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace ridgemark {

class RowTable::Model : public QAbstractTableModel {
public:
    Model(std::vector<Column> columns, CellText text, QObject* owner)
        : QAbstractTableModel(owner), columns_(std::move(columns)), text_(std::move(text)) {}

    [[nodiscard]] int rowCount(const QModelIndex& within) const override { return within.isValid() ? 0 : rows_; }
    [[nodiscard]] int columnCount(const QModelIndex& within) const override {
        return within.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(cell.column());
        }
        return role == Qt::DisplayRole && !resetting_ ? text_(cell.row(), cell.column()) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(section);
        }
        return role == Qt::DisplayRole ? columns_.at(section).title : QVariant();
    }

    void setRows(int rows) {
        if (rows != rows_) {
            resetting_ = true; // The rows that the view still knows of are gone already.
            beginResetModel();
            rows_ = rows;
            resetting_ = false;
            endResetModel();
        } else if (rows > 0) {
            emit dataChanged(index(0, 0), index(rows - 1, columnCount({}) - 1));
        }
    }

private:
    [[nodiscard]] int alignmentOf(int column) const {
        return (Qt::AlignVCenter | (columns_.at(column).numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }

    std::vector<Column> columns_;
    CellText text_;
    int rows_ = 0;
    bool resetting_ = false;
};

RowTable::RowTable(const std::vector<Column>& columns, CellText text)
    : model_(new Model(columns, std::move(text), this)) {
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(90);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    QHeaderView* header = horizontalHeader();
    header->setSectionsClickable(false);
    header->setMinimumSectionSize(20);
    for (int index = 0; index < std::ssize(columns); ++index) {
        const Column& column = columns[index];
        header->setSectionResizeMode(index, column.widest.isEmpty() ? QHeaderView::Stretch : QHeaderView::Fixed);
        if (!column.widest.isEmpty()) {
            header->resizeSection(index, 10 + std::max(fontMetrics().horizontalAdvance(column.title),
                                                       fontMetrics().horizontalAdvance(column.widest)));
        }
    }
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!showing_) {
            emit rowsChosen(selectedRows());
        }
    });
}

void RowTable::showRows(std::size_t count, const std::set<int>& selected) {
    const QScopedValueRollback guard(showing_, true);
    model_->setRows(static_cast<int>(count));
    if (selected == selectedRows()) {
        return;
    }
    QItemSelection ranges;
    for (auto row = selected.begin(); row != selected.end();) {
        const int first = *row;
        int last = first;
        for (++row; row != selected.end() && *row == last + 1; ++row) {
            ++last;
        }
        ranges.select(model_->index(first, 0), model_->index(last, model_->columnCount({}) - 1));
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!selected.empty()) {
        selectionModel()->setCurrentIndex(model_->index(*selected.begin(), 0), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

std::set<int> RowTable::selectedRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.insert(row);
        }
    }
    return rows;
}

} // namespace ridgemark
