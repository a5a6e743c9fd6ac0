#include "app/dispatcher.h"

#include "app/argument_parser.h"
#include "app/commands/commands.h"
#include "app/output/console.h"
#include "engine/formats/message_text.h"

#include <QCoreApplication>

#include <opencv2/core/utility.hpp>

namespace ridgemark {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

int runCommand(const Command& command, int argc, char** argv) {
    if (command.opensWindow) {
        return command.run();
    }
    const QCoreApplication application(argc, argv);
    // Commands spread whole prints over their own threads.
    cv::setNumThreads(0);
    return command.run();
}

} // namespace

int dispatch(int argc, char** argv) {
    try {
        const std::vector<Command> commands{guiCommand(),  compareCommand(), extractCommand(),    evaluateCommand(),
                                            infoCommand(), convertCommand(), synthesizeCommand(), calibrateCommand()};
        const Command* chosen = parseArguments(commands, {argv + 1, argv + argc});
        return chosen != nullptr ? runCommand(*chosen, argc, argv) : 0;
    } catch (const Error& error) {
        printError(describe(error));
        return error.kind() == ErrorKind::Usage ? usageStatus : failureStatus;
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
        return failureStatus;
    }
}

} // namespace ridgemark
