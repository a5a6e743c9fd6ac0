#include "app/options.h"

#include "engine/core/error.h"
#include "engine/core/scale.h"

#include <charconv>
#include <cmath>

namespace ridgemark {
namespace {

template <typename Number>
Number parseNumber(const char* option, const QString& value) {
    const std::string text = value.toStdString();
    Number number{};
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc{} || end != text.data() + text.size() || !std::isfinite(static_cast<double>(number))) {
        refuseValue(option, value, std::is_integral_v<Number> ? Cli::tr("a whole number") : Cli::tr("a number"));
    }
    return number;
}

QString withDefault(const QString& help, const QString& value) {
    return Cli::tr("%1 (default: %2)").arg(help, value);
}

} // namespace

void refuseValue(const char* option, const QString& value, const QString& expected) {
    throw Error(ErrorKind::Usage, {translatable("Engine", "%1 takes %2, not \"%3\"."),
                                   {option, expected.toStdString(), value.toStdString()}});
}

Option flagOption(const char* name, const QString& help, bool& target) {
    return {name, {}, help, [&target](const QString&) { target = true; }};
}

Option pathOption(const char* name, const QString& valueName, const QString& help, QString& target) {
    return {name, valueName, help, [name, &target](const QString& value) {
                if (value.isEmpty()) {
                    refuseValue(name, value, Cli::tr("a path"));
                }
                target = value;
            }};
}

Option requiredPath(const char* name, const QString& help, QString& target) {
    Option option = pathOption(name, {}, help, target);
    option.required = true;
    return option;
}

template <typename Number>
Option numberOption(const char* name, const QString& help, Number& target) {
    return {name, "N", withDefault(help, QString::number(target)),
            [name, &target](const QString& value) { target = parseNumber<Number>(name, value); }};
}

template Option numberOption(const char*, const QString&, int&);
template Option numberOption(const char*, const QString&, unsigned&);
template Option numberOption(const char*, const QString&, std::uint64_t&);
template Option numberOption(const char*, const QString&, double&);

Option numberOption(const char* name, const QString& help, std::optional<double>& target) {
    return {name, "N", help, [name, &target](const QString& value) { target = parseNumber<double>(name, value); }};
}

Option choiceOption(const char* name, const QString& help, const QStringList& choices,
                    const std::function<void(qsizetype)>& choose) {
    return {name, choices.join('|'), withDefault(help, choices.front()), [=](const QString& value) {
                if (!choices.contains(value)) {
                    refuseValue(name, value, choices.join('|'));
                }
                choose(choices.indexOf(value));
            }};
}

Option requiredPaths(const char* name, const QString& help, QStringList& target) {
    return {.name = name,
            .help = help,
            .take = [&target](const QString& path) { target.append(path); },
            .required = true,
            .repeated = true};
}

Option jsonOption(bool& target) {
    return flagOption("--json", Cli::tr("Print the result as JSON"), target);
}

Option paperOption(bool& letter) {
    return choiceOption("--paper", Cli::tr("The report's paper"), {"a4", "letter"},
                        [&letter](qsizetype index) { letter = index == 1; });
}

Option forceOption(bool& target) {
    return flagOption("--force", Cli::tr("Replace output files that exist"), target);
}

Option threadsOption(unsigned& target) {
    return numberOption("--threads", Cli::tr("The most threads to use; 0 is one per core"), target);
}

Option ppiOption(const char* name, const QString& help, std::optional<double>& target) {
    return {name, "N", help, [name, &target](const QString& value) {
                target = parseNumber<double>(name, value);
                if (*target < lowestPpi || *target > highestPpi) {
                    refuseValue(name, value, Cli::tr("a number from %1 to %2").arg(lowestPpi).arg(highestPpi));
                }
            }};
}

void addResolutionOptions(std::vector<Option>& options, PairResolutions& target) {
    options.insert(options.end(), {ppiOption("--ppi", Cli::tr("The resolution of both images"), target.both),
                                   ppiOption("--ppi-a", Cli::tr("The resolution of A"), target.onlyA),
                                   ppiOption("--ppi-b", Cli::tr("The resolution of B"), target.onlyB)});
}

void addMatcherOptions(std::vector<Option>& options, CompareOptions& target, bool* lvq) {
    static_assert(methodNames.front().method == CompareOptions{}.method, "The help calls the first one the default");
    QStringList methods;
    for (const MethodName& known : methodNames) {
        methods.append(known.name);
    }
    if (lvq != nullptr) {
        methods.append(lvqName);
    }
    ClassicOptions& classic = target.classic;
    options.insert(
        options.end(),
        {choiceOption("--method", Cli::tr("The matcher"), methods,
                      [&target, lvq](qsizetype place) {
                          if (place < std::ssize(methodNames)) {
                              target.method = methodNames[place].method;
                          } else {
                              *lvq = true;
                          }
                      }),
         flagOption("--try-mirrored", Cli::tr("Guided: also read the questioned print as a mirror image"),
                    target.guided.tryMirrored),
         numberOption("--seed", Cli::tr("Classic: the seed of the random inputs"), classic.seed),
         numberOption("--iterations", Cli::tr("Classic: the number of iterations"), classic.iterations),
         numberOption("--epoch-length", Cli::tr("Classic: p, the iterations in an epoch"), classic.epochLength),
         numberOption("--learning-rate", Cli::tr("Classic: L, the gain's decay in an epoch"), classic.learningRate),
         numberOption("--neighbourhood-decay", Cli::tr("Classic: a, the neighbourhood's decay in an epoch"),
                      classic.neighbourhoodDecay),
         numberOption("--input-width", Cli::tr("Classic: gamma 0, the first width of the inputs"), classic.inputWidth),
         numberOption("--patch-radius", Cli::tr("Classic: R, in pixels at 500 ppi"), classic.patchRadius)});
}

} // namespace ridgemark
