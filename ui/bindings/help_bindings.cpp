#include "engine/core/version.h"
#include "engine/selftest/self_test.h"
#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/bindings/file_jobs.h"
#include "ui/help/manual_window.h"
#include "ui/help/self_test_dialog.h"
#include "ui/help/shortcut_sheet.h"
#include "ui/panes/pane_pair.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/workbench.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPointer>

namespace ridgemark {
namespace {

void showManual(QWidget& window) {
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(&window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showSelfTest(const SelfTestRecord& record, Workbench& workbench, PanePair& panes) {
    const QByteArray text = textOf(record).toUtf8() + '\n';
    const auto save = [text, &workbench, &panes](const QString& path) {
        saveInBackground(workbench, panes, path, [text] { return EncodedFile{{text.begin(), text.end()}}; });
    };
    ask(new SelfTestDialog(record, panes.window()), [save, &panes](const QDialog&) {
        askWhereToSave(panes, SelfTestDialog::tr("Save Self-Test Record"), {}, {SelfTestDialog::tr("Text (*.txt)")},
                       save);
    });
}

} // namespace

void bindHelpActions(const Actions& actions, Workbench& workbench, PanePair& panes, const QMenuBar& menus) {
    actions.on(Act::Manual, [&panes] { showManual(*panes.window()); });
    actions.on(Act::Shortcuts, [&] { ask(new ShortcutSheet(menus, panes.window()), [](const QDialog&) {}); });
    actions.on(Act::SelfTest, [&] {
        workbench.jobs.run(
            jobThatExplains("selftest", SelfTestDialog::tr("Self-Test"), panes),
            [](const Progress& progress) { return runSelfTest(allChecks(), progress); },
            [&workbench, shown = QPointer(&panes)](const SelfTestRecord& record) {
                if (shown) {
                    showSelfTest(record, workbench, *shown);
                }
            });
    });
    actions.on(Act::About, [&panes] {
        QMessageBox::about(panes.window(), QCoreApplication::translate("MainWindow", "About Ridgemark"),
                           QCoreApplication::translate(
                               "MainWindow",
                               "Ridgemark %1\n\nA workbench for comparing fingerprints. The examiner draws the "
                               "conclusion; Ridgemark is not certified or validated for casework.")
                               .arg(QString::fromStdString(std::string(version()))));
    });
}

} // namespace ridgemark
