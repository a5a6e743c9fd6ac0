#include "app/dispatcher.h"

#include "app/argument_parser.h"
#include "app/commands/commands.h"
#include "app/output/console.h"
#include "engine/formats/message_text.h"

#include <QApplication>
#include <QLoggingCategory>

#include <malloc.h>
#include <opencv2/core/utility.hpp>

#include <memory>

namespace ridgemark {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

int runCommand(const Command& command, char** argv) {
    if (command.opensWindow) {
        return command.run();
    }
    std::unique_ptr<QCoreApplication> application;
    int ownArguments = 1; // Qt would take options such as --style for itself.
    if (command.draws && command.draws()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules("default.warning=false"); // It reports what it lacks for real windows.
        application = std::make_unique<QApplication>(ownArguments, argv);
    } else {
        application = std::make_unique<QCoreApplication>(ownArguments, argv);
    }
    // Commands spread whole prints over their own threads.
    cv::setNumThreads(0);
    // The stages free and take large images in turn; handing each back to the system costs much of their time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    return command.run();
}

} // namespace

int dispatch(int argc, char** argv) {
    try {
        const std::vector<Command> commands{guiCommand(),    compareCommand(),    extractCommand(),  evaluateCommand(),
                                            enrollCommand(), searchCommand(),     infoCommand(),     convertCommand(),
                                            caseCommand(),   synthesizeCommand(), calibrateCommand()};
        const Command* chosen = parseArguments(commands, {argv + 1, argv + argc});
        return chosen != nullptr ? runCommand(*chosen, argv) : 0;
    } catch (const Error& error) {
        printError(describe(error));
        return error.kind() == ErrorKind::Usage ? usageStatus : failureStatus;
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
        return failureStatus;
    }
}

} // namespace ridgemark
