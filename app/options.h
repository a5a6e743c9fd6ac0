#pragma once

#include "app/command.h"
#include "app/names.h"
#include "engine/workflows/compare_prints.h"

#include <optional>

// Each option writes to a target that must outlive it. A number's help states the target's value as its default.
namespace ridgemark {

[[noreturn]] void refuseValue(const char* option, const QString& value, const QString& expected);

[[nodiscard]] Option flagOption(const char* name, const QString& help, bool& target);
[[nodiscard]] Option pathOption(const char* name, const QString& valueName, const QString& help, QString& target);
[[nodiscard]] Option requiredPath(const char* name, const QString& help, QString& target);
[[nodiscard]] Option requiredPaths(const char* name, const QString& help, QStringList& target);

/// For int, unsigned, std::uint64_t and double.
template <typename Number>
[[nodiscard]] Option numberOption(const char* name, const QString& help, Number& target);
[[nodiscard]] Option numberOption(const char* name, const QString& help, std::optional<double>& target);

/// Calls back with the place of the chosen name. The first is the default.
[[nodiscard]] Option choiceOption(const char* name, const QString& help, const QStringList& choices,
                                  const std::function<void(qsizetype)>& choose);

[[nodiscard]] Option jsonOption(bool& target);
[[nodiscard]] Option forceOption(bool& target);
/// For a report: A4, or Letter.
[[nodiscard]] Option paperOption(bool& letter);
[[nodiscard]] Option threadsOption(unsigned& target);
[[nodiscard]] Option ppiOption(const char* name, const QString& help, std::optional<double>& target);

/// The resolutions that the user stated for two prints.
struct PairResolutions {
    std::optional<double> both{};
    std::optional<double> onlyA{};
    std::optional<double> onlyB{};

    [[nodiscard]] std::optional<double> a() const { return onlyA ? onlyA : both; }
    [[nodiscard]] std::optional<double> b() const { return onlyB ? onlyB : both; }
};

void addResolutionOptions(std::vector<Option>& options, PairResolutions& target);
/// The method, the seed and the classic SOM's parameters. With a place to note it, lvq is a method too.
void addMatcherOptions(std::vector<Option>& options, CompareOptions& target, bool* lvq = nullptr);

} // namespace ridgemark
