#pragma once

#include "engine/core/progress.h"
#include "engine/selftest/checks.h"

#include <QDateTime>
#include <QString>

#include <optional>

namespace ridgemark {

struct CheckOutcome {
    Check check;
    std::optional<double> measured{};
    std::optional<Message> failure{}; ///< Why there is no measurement.

    [[nodiscard]] bool passed() const;
};

/// What was tested, and where.
struct Circumstance {
    const char* key = ""; ///< For scripts.
    Message name{};
    QString value{};
};

struct SelfTestRecord {
    std::vector<Circumstance> circumstances{};
    std::vector<CheckOutcome> outcomes{};

    [[nodiscard]] std::size_t failures() const;
};

/// Every check of the files, the stages and the methods.
[[nodiscard]] std::vector<Check> allChecks();

/// A check that throws has failed, and the others go on.
[[nodiscard]] SelfTestRecord runSelfTest(const std::vector<Check>& checks, const Progress& progress = {});

/// One sentence.
[[nodiscard]] QString verdictOf(const SelfTestRecord& record);
/// The whole record, for a font of fixed width.
[[nodiscard]] QString textOf(const SelfTestRecord& record);

} // namespace ridgemark
