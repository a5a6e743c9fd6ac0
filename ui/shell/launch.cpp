#include "ui/shell/launch.h"

#include "engine/io/language.h"
#include "ui/language/language_menu.h"
#include "ui/shell/main_window.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QStandardPaths>

namespace ridgemark {

int runWorkbench(const QStringList& files, std::optional<double> ppiA, std::optional<double> ppiB) {
    std::string name = "ridgemark";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int argumentCount = 1;
    const QApplication application(argumentCount, arguments.data());
    QApplication::setOrganizationName("Ridgemark");
    QApplication::setApplicationName("Ridgemark");
    installLanguage(chosenLanguage());
    QApplication::setDesktopFileName("ridgemark");

    Workbench workbench;
    workbench.keeper.keepUnsavedWorkIn(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                       "/unsaved");
    MainWindow window(workbench);
    window.showAsLeft();
    if (!files.isEmpty()) {
        workbench.intake.open(Role::Questioned, files.front(), ppiA);
    }
    if (files.size() > 1) {
        workbench.intake.open(Role::Known, files.at(1), ppiB);
    }
    return QApplication::exec();
}

} // namespace ridgemark
