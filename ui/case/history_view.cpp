#include "ui/case/history_view.h"

#include "engine/casework/examination/wording.h"
#include "ui/case/stages_context.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/row_table.h"
#include "ui/workbench/workbench.h"

namespace ridgemark {

void showHistory(Workbench& workbench, QWidget* parent) {
    if (auto* shown = parent->findChild<QDialog*>("history")) {
        shown->raise();
        return;
    }
    const Case& held = workbench.document.held();
    auto* table = new RowTable({{Stages::tr("Entry"), "00000", true},
                                {Stages::tr("Time"), "0000-00-00 00:00:00 +00:00"},
                                {Stages::tr("Who"), QString(20, u'n')},
                                {Stages::tr("Action"), QString(24, u'n')},
                                {Stages::tr("Detail"), {}}},
                               [&held](std::size_t row, int column) {
                                   const Entry& entry = held.history.at(row);
                                   return QStringList{QString::number(entry.number), timeOf(entry),
                                                      describe(entry.author), actionOf(entry), detailOf(held, entry)}
                                       .at(column);
                               });
    const auto follow = [table, &held] {
        if (static_cast<std::size_t>(table->model()->rowCount()) != held.history.size()) {
            table->showRows(held.history.size(), {});
            table->scrollToBottom();
        }
    };
    QObject::connect(&workbench.document, &Document::changed, table, follow);
    QObject::connect(&workbench.document, &Document::recorded, table, follow);
    QDialog* dialog = dialogAround(table, Stages::tr("History"), "history", parent);
    dialog->resize(1040, 480);
    dialog->show();
    follow();
}

} // namespace ridgemark
