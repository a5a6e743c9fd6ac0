#include "app/dispatcher.h"

#include "app/argument_parser.h"
#include "app/commands/commands.h"
#include "app/drawing.h"
#include "app/output/console.h"
#include "engine/core/allocator.h"
#include "engine/io/language.h"
#include "engine/io/message_text.h"

#include <QFile>

#include <opencv2/core/utility.hpp>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <system_error>

namespace ridgemark {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

[[noreturn]] void handOverToDesktopProgram(char** argv) {
    const QString path = QCoreApplication::applicationDirPath() + "/ridgemark-desktop";
    execv(QFile::encodeName(path), argv);
    throw Error(ErrorKind::File,
                {translatable("Engine", "This part of Ridgemark cannot be started: %1."),
                 {std::generic_category().message(errno)}},
                path.toStdString());
}

/// A command that needs more than the plain application, which read the arguments, replaces it.
int runCommand(const Command& command, std::unique_ptr<QCoreApplication>& application, int& argc, char** argv,
               const Drawing* drawing) {
    const bool draws = command.opensWindow || (command.draws && command.draws());
    if (draws && drawing == nullptr) {
        handOverToDesktopProgram(argv);
    }
    tuneAllocatorForImages();
    if (command.opensWindow) {
        application.reset();
        return command.run();
    }
    if (draws) {
        application.reset();
        application = drawing->offscreenApplication(argc, argv);
        installLanguage();
    }
    // Commands spread whole prints over their own threads.
    cv::setNumThreads(0);
    return command.run();
}

} // namespace

int dispatch(int argc, char** argv, const Drawing* drawing) {
    int qtArguments = 1; // Qt would take options such as --style for itself.
    auto application = std::make_unique<QCoreApplication>(qtArguments, argv);
    installLanguage();
    try {
        const std::vector<Command> commands{
            guiCommand(drawing),  compareCommand(drawing), extractCommand(drawing), evaluateCommand(drawing),
            enrollCommand(),      searchCommand(),         infoCommand(),           convertCommand(),
            caseCommand(drawing), synthesizeCommand(),     calibrateCommand(),      selfTestCommand()};
        const Command* chosen = parseArguments(commands, {argv + 1, argv + argc});
        return chosen != nullptr ? runCommand(*chosen, application, qtArguments, argv, drawing) : 0;
    } catch (const Error& error) {
        printError(describe(error));
        return error.kind() == ErrorKind::Usage ? usageStatus : failureStatus;
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
        return failureStatus;
    }
}

} // namespace ridgemark
