#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>
#include <vector>

namespace ridgemark {

/// The translation context of the command line.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// A row of a command's table of arguments. app/options.h makes the usual kinds.
struct Option {
    const char* name = ""; ///< As "--json" or "-o,--output"; without a dash, a positional argument.
    QString valueName{};   ///< For the help. A named option without one is a flag.
    QString help{};
    /// Takes the value (empty for a flag). Throws Error for a wrong one.
    std::function<void(const QString&)> take{};
    bool required = false;
    bool repeated = false; ///< Takes any number of values, one after the other.
};

struct Command {
    const char* name = "";
    QString summary{};
    const char* example = "";
    std::vector<Option> options{};
    /// Called once the options have taken their values. Returns the exit status, or throws Error.
    std::function<int()> run{};
    /// Asked once the options have their values. Only a command that draws, or opens the window, may use the Drawing.
    std::function<bool()> draws{};
    bool opensWindow = false; ///< Such a command creates its own application object.
};

} // namespace ridgemark
