#include "app/argument_parser.h"

#include "app/output/console.h"
#include "engine/core/error.h"
#include "engine/core/version.h"

#include <QFileInfo>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

/// Subcommands inherit these.
void translateHeadings(CLI::App& parser) {
    parser.group(Cli::tr("Commands").toStdString());
    parser.option_defaults()->group(Cli::tr("Options").toStdString());
    for (const auto& [key, label] : {std::pair{"Usage", Cli::tr("Usage")},
                                     {"Positionals", Cli::tr("Arguments")},
                                     {"OPTIONS", Cli::tr("OPTIONS")},
                                     {"SUBCOMMAND", Cli::tr("COMMAND")},
                                     {"REQUIRED", Cli::tr("REQUIRED")}}) {
        parser.get_formatter()->label(key, label.toStdString());
    }
}

/// CLI11 has only English sentences, which begin or end with the arguments that they are about.
QString complaintOf(const CLI::ParseError& error) {
    QString english = QString::fromUtf8(error.what());
    const QString subject = english.section(u' ', 0, 0).remove(u':');
    if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
        return Cli::tr("%1 is required").arg(subject);
    }
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr) {
        return Cli::tr("%1 has too few or too many values").arg(subject);
    }
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr) {
        return Cli::tr("Not expected: %1").arg(english.section(": ", 1));
    }
    return english;
}

void declareCommon(CLI::App& parser) {
    parser.set_help_flag("-h,--help", Cli::tr("Show this help").toStdString());
    parser.set_version_flag("--version", "ridgemark " + std::string(version()),
                            Cli::tr("Show the version").toStdString());
}

void declare(CLI::App& parser, const Option& option) {
    const auto take = [&option](const std::string& value) { option.take(QString::fromStdString(value)); };
    if (option.name[0] == '-' && option.valueName.isEmpty()) {
        parser.add_flag_callback(option.name, [take] { take({}); }, option.help.toStdString())->disable_flag_override();
    } else if (option.repeated) {
        parser
            .add_option_function<std::vector<std::string>>(
                option.name, [take](const std::vector<std::string>& values) { std::ranges::for_each(values, take); },
                option.help.toStdString())
            ->type_name(option.valueName.toStdString())
            ->required(option.required);
    } else {
        parser.add_option_function<std::string>(option.name, take, option.help.toStdString())
            ->type_name(option.valueName.toStdString())
            ->required(option.required);
    }
}

void insertDefaultCommand(std::span<const Command> commands, std::vector<std::string>& arguments) {
    if (!arguments.empty()) {
        const std::string& first = arguments.front();
        if (first == "-h" || first == "--help" || first == "--version" ||
            std::ranges::any_of(commands, [&](const Command& command) { return first == command.name; })) {
            return;
        }
        const bool bareWord = !first.starts_with('-') && first.find_first_of("./") == std::string::npos;
        if (bareWord && !QFileInfo::exists(QString::fromStdString(first))) {
            throw Error(
                ErrorKind::Usage,
                {translatable("Engine", "\"%1\" is neither a command nor a file. See ridgemark --help."), {first}});
        }
    }
    arguments.insert(arguments.begin(), commands.front().name);
}

} // namespace

const Command* parseArguments(std::span<const Command> commands, std::vector<std::string> arguments) {
    CLI::App parser(Cli::tr("Ridgemark, a forensic fingerprint workbench").toStdString(), "ridgemark");
    parser.require_subcommand(0, 1);
    translateHeadings(parser);
    declareCommon(parser);
    const auto exampleOf = [](const char* line) { return Cli::tr("Example:\n  %1").arg(line).toStdString(); };
    parser.footer(exampleOf("ridgemark mark.png card.png"));
    const Command* chosen = nullptr;
    for (const Command& command : commands) {
        CLI::App& subparser = *parser.add_subcommand(command.name, command.summary.toStdString());
        declareCommon(subparser);
        subparser.footer(exampleOf(command.example));
        subparser.callback([&] { chosen = &command; });
        for (const Option& option : command.options) {
            declare(subparser, option);
        }
    }

    insertDefaultCommand(commands, arguments);
    const std::string name = arguments.front();
    try {
        // CLI11 takes them from the back.
        parser.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& request) {
        printResult(request.what());
    } catch (const CLI::CallForHelp&) {
        printResult(QString::fromStdString(parser.help()).trimmed());
    } catch (const CLI::ParseError& error) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "%1. See ridgemark %2 --help."), {complaintOf(error).toStdString(), name}});
    }
    return chosen;
}

} // namespace ridgemark
