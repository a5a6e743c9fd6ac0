#include "engine/casework/storage/case_file.h"
#include "engine/formats/extensions.h"
#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/document/print_text.h"
#include "ui/panes/pane_pair.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialog.h"
#include "ui/workbench/workbench.h"

#include <QMenu>
#include <QSettings>

namespace ridgemark {
namespace {

constexpr qsizetype mostRecentFiles = 10;

void askForFile(Workbench& workbench, Role role, QWidget* parent) {
    const QString title =
        role == Role::Questioned ? PanePair::tr("Open the Questioned Print") : PanePair::tr("Open the Known Print");
    QFileDialog* dialog = makeFileDialog(parent, title, "folder", QFileDialog::ExistingFile);
    const QStringList patterns =
        wildcardsOf(imageExtensions() + transactionExtensions() + QStringList{latentSearchExtension});
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters({PanePair::tr("Images (%1)").arg(patterns.join(' ')), PanePair::tr("All files (*)")});
    ask(dialog, [&workbench, role](const QFileDialog& answered) {
        workbench.intake.open(role, answered.selectedFiles().value(0));
    });
}

void askForImage(Intake& intake, const OpenRequest& request, const QStringList& images, QWidget* parent) {
    const auto count = static_cast<int>(images.size());
    askWhichOne(
        parent, QString::fromStdString(request.file->path), PanePair::tr("This file holds several images. Choose one:"),
        images + QStringList{PanePair::tr("All of them, each as a print")}, [&intake, request, count](int choice) {
            intake.openImages(request, choice < count ? choice : 0, choice < count ? 1 : count);
        });
}

/// Each is a role's number followed by a path, the latest first.
QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void rememberFile(Role role, const QString& path) {
    QStringList recent = recentFiles();
    const QString entry = QString::number(static_cast<int>(role)) + QFileInfo(path).absoluteFilePath();
    recent.removeAll(entry);
    recent.prepend(entry);
    QSettings().setValue("recentFiles", recent.mid(0, mostRecentFiles));
}

void fillRecentMenu(QMenu& menu, Intake& intake) {
    menu.clear();
    for (const QString& entry : recentFiles()) {
        const Role role = entry.startsWith('0') ? Role::Questioned : Role::Known;
        const QString path = entry.mid(1);
        const QString name = QFileInfo(path).fileName().replace('&', "&&");
        QAction* action =
            menu.addAction(PanePair::tr("%1: %2").arg(isCasePath(path) ? PanePair::tr("Case") : roleName(role), name),
                           &intake, [&intake, role, path] { intake.open(role, path); });
        action->setStatusTip(path);
    }
    menu.addSeparator();
    QAction* clear =
        menu.addAction(PanePair::tr("&Clear the List"), &intake, [] { QSettings().remove("recentFiles"); });
    clear->setEnabled(!recentFiles().isEmpty());
}

} // namespace

void bindOpenActions(const Actions& actions, Workbench& workbench, PanePair& panes, QMenu& fileMenu) {
    Intake& intake = workbench.intake;
    actions.on(Act::OpenQuestioned, [&] { askForFile(workbench, Role::Questioned, panes.window()); });
    actions.on(Act::OpenKnown, [&] { askForFile(workbench, Role::Known, panes.window()); });
    QObject::connect(&intake, &Intake::choiceNeeded, &panes,
                     [&](const OpenRequest& request, const QStringList& images) {
                         askForImage(intake, request, images, panes.window());
                     });
    actions.on(Act::ExampleSameFinger, [&] { intake.openExample(Example::SameFinger); });
    actions.on(Act::ExampleDifferentFingers, [&] { intake.openExample(Example::DifferentFingers); });
    actions.on(Act::ExamplePoorMark, [&] { intake.openExample(Example::PoorMark); });

    auto* recent = new QMenu(PanePair::tr("Open &Recent"), &fileMenu);
    recent->setObjectName("recentFiles");
    fileMenu.insertMenu(fileMenu.actions().at(fileMenu.actions().indexOf(actions[Act::OpenKnown]) + 1), recent);
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &intake] { fillRecentMenu(*recent, intake); });
    QObject::connect(&intake, &Intake::fileRead, recent, &rememberFile);
    QObject::connect(&workbench.keeper, &CaseKeeper::reached, recent,
                     [](const QString& path) { rememberFile(Role::Questioned, path); });
}

} // namespace ridgemark
