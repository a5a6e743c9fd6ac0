#include "app/commands/commands.h"
#include "app/drawing.h"
#include "app/options.h"
#include "engine/core/error.h"

#include <algorithm>
#include <array>
#include <memory>

namespace ridgemark {
namespace {

struct GuiRequest {
    QString questioned;
    QString known;
    PairResolutions ppi;
};

int runGui(const GuiRequest& request, const Drawing* drawing) {
    // Without a display Qt aborts, and advises reinstalling.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw Error(ErrorKind::Usage, {translatable("Engine", "The workbench needs a display. See ridgemark --help "
                                                              "for the commands that do not.")});
    }
    QStringList files{request.questioned, request.known};
    files.removeAll(QString());
    return drawing->runWindow(files, request.ppi.a(), request.ppi.b());
}

} // namespace

Command guiCommand(const Drawing* drawing) {
    const auto request = std::make_shared<GuiRequest>();
    Command command{
        .name = "gui",
        .summary = Cli::tr("Open the workbench; this is the default command"),
        .example = "ridgemark gui mark.png card.png",
        .options = {pathOption("A", {}, Cli::tr("The questioned print, a case or a gallery"), request->questioned),
                    pathOption("B", {}, Cli::tr("The known print"), request->known)},
        .run = [request, drawing] { return runGui(*request, drawing); },
        .opensWindow = true};
    addResolutionOptions(command.options, request->ppi);
    return command;
}

} // namespace ridgemark
