#include "ui/panels/minutiae_panel.h"

#include "ui/actions/actions.h"
#include "ui/document/print_text.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_table.h"

#include <QLabel>
#include <QVBoxLayout>

namespace ridgemark {

MinutiaePanel::MinutiaePanel(Document& document, const Actions& actions)
    : document_(document), summary_(makeParagraph({}, "quiet")),
      table_(new RowTable({{tr("Type"), {}},
                           {tr("x, y mm"), "00.0, 00.0", true},
                           {tr("By"), tr("Machine")},
                           {tr("GYRO"), tr("Orange")}},
                          [this](std::size_t row, int column) { return cellText(row, column); })) {
    table_->setObjectName("minutiaeTable");
    table_->setAccessibleName(tr("Minutiae"));
    summary_->setContentsMargins(10, 8, 10, 0);
    QBoxLayout* buttons = makeButtonRow(actions, {Act::ClearMachineMarks});
    buttons->setContentsMargins(10, 0, 10, 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(summary_);
    layout->addWidget(table_, 1);
    layout->addLayout(buttons);
    connect(table_, &RowTable::rowsChosen, this, &MinutiaePanel::select);
    connect(&document, &Document::selectionChanged, this, &MinutiaePanel::refresh);
    refresh();
}

void MinutiaePanel::setPrint(std::optional<PrintId> print) {
    print_ = print;
    refresh();
}

void MinutiaePanel::refresh() {
    rows_ = print_ ? document_.state(*print_).marks.minutiae : std::vector<Minutia>{};
    std::ranges::sort(rows_, {}, &Minutia::id); // So that a row stays where it is when its mark is changed.
    const Selection& selection = document_.selection();
    std::set<int> selected;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (selection.print == print_ && selection.minutiae.contains(rows_[row].id)) {
            selected.insert(row);
        }
    }
    table_->showRows(rows_.size(), selected);
    const auto machines = std::ranges::count(rows_, MarkOrigin::Machine, &Minutia::origin);
    summary_->setText(print_ ? tr("%1: %L2 by the machine, %L3 by you")
                                   .arg(roleName(document_.print(*print_).role))
                                   .arg(machines)
                                   .arg(std::ssize(rows_) - machines)
                             : tr("No print is open"));
}

void MinutiaePanel::select(const std::set<int>& rows) {
    Selection selection{*print_};
    for (const int row : rows) {
        selection.minutiae.insert(rows_.at(row).id);
    }
    document_.select(selection);
    if (rows.size() == 1) {
        emit chosen(rows_.at(*rows.begin()).position);
    }
}

QString MinutiaePanel::cellText(std::size_t row, int column) const {
    const Minutia& minutia = rows_.at(row);
    switch (column) {
    case 0:
        return QStringList{tr("Unknown"), tr("Ending"), tr("Bifurcation")}.at(static_cast<int>(minutia.type));
    case 1: {
        const Point place = minutia.position * document_.scale(*print_).value_or(Scale{}).millimetres(1);
        return tr("%L1, %L2").arg(place.x, 0, 'f', 1).arg(place.y, 0, 'f', 1);
    }
    case 2:
        return QStringList{tr("Machine"), tr("You"), tr("File")}.at(static_cast<int>(minutia.origin));
    default:
        return minutia.confidence == Confidence::Unstated ? QString()
                                                          : confidenceNames().at(static_cast<int>(minutia.confidence));
    }
}

} // namespace ridgemark
