#include "ui/help/shortcut_sheet.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ridgemark {
namespace {

QList<QStringList> gestureRows() {
    return {{ShortcutSheet::tr("Zoom at the pointer"), ShortcutSheet::tr("Wheel or pinch")},
            {ShortcutSheet::tr("Pan"), ShortcutSheet::tr("Space-drag or middle-drag")},
            {ShortcutSheet::tr("Turn the view"), ShortcutSheet::tr("Alt-drag, or pan with Shift")},
            {ShortcutSheet::tr("Hide all marks"), ShortcutSheet::tr("Hold H")},
            {ShortcutSheet::tr("Show the original"), ShortcutSheet::tr("Hold \\ or W")},
            {ShortcutSheet::tr("Nudge the selected marks; ten times as far"), ShortcutSheet::tr("Arrows; with Shift")},
            {ShortcutSheet::tr("Add to the selection"), ShortcutSheet::tr("Shift-click or Shift-drag")},
            {ShortcutSheet::tr("Aim or measure without snapping"), ShortcutSheet::tr("Hold Ctrl")},
            {ShortcutSheet::tr("Restore a rejected minutia"), ShortcutSheet::tr("Double-click")}};
}

void filterSheet(const QTreeWidget& tree, const QString& wanted) {
    for (int index = 0; index < tree.topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = tree.topLevelItem(index);
        bool any = false;
        for (int child = 0; child < group->childCount(); ++child) {
            QTreeWidgetItem* row = group->child(child);
            row->setHidden(!(row->text(0) + ' ' + row->text(1)).contains(wanted, Qt::CaseInsensitive));
            any = any || !row->isHidden();
        }
        group->setHidden(!any);
    }
}

} // namespace

ShortcutSheet::ShortcutSheet(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keys and Gestures"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(search->placeholderText());
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto addGroup = [tree](const QString& title, const QList<QStringList>& rows) {
        auto* group = new QTreeWidgetItem(tree, {title});
        QFont bold = tree->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& row : rows) {
            group->addChild(new QTreeWidgetItem(row));
        }
    };
    addGroup(tr("On a print"), gestureRows());
    for (const QAction* menu : menus.actions()) {
        QList<QStringList> rows;
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                rows.push_back({action->text().remove('&'), action->shortcut().toString(QKeySequence::NativeText)});
            }
        }
        addGroup(menu->text().remove('&'), rows);
    }
    tree->expandAll();
    connect(search, &QLineEdit::textChanged, tree, [tree](const QString& wanted) { filterSheet(*tree, wanted); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(tree);
    resize(540, 620);
}

} // namespace ridgemark
