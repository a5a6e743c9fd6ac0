#pragma once

#include "engine/core/marks.h"
#include "engine/core/scale.h"

#include <map>
#include <optional>

namespace ridgemark {

enum class SingularKind : std::uint8_t { Core, Delta };

/// What the examiner did to one mark. Another analysis numbers the machine's marks afresh and shifts them a little, so
/// a correction knows the mark that it overrules by its place, never by its identifier.
template <typename Mark>
struct Correction {
    std::optional<Mark> found{};     ///< The machine's mark as it was; none for one added or restored.
    std::optional<Mark> corrected{}; ///< None for a deleted mark.
    /// Where the examiner last put the mark, if the machine had nothing there. A later find there is the same feature.
    std::optional<Point> claimed{};

    bool operator==(const Correction&) const = default;
};

/// All of the examiner's work on one print's marks, in original pixels.
struct Corrections {
    std::map<MarkId, Correction<Minutia>> minutiae{};
    std::map<MarkId, Correction<SingularPoint>> cores{};
    std::map<MarkId, Correction<SingularPoint>> deltas{};
    bool machineMarksCleared = false; ///< Only the marks that have corrections count.

    [[nodiscard]] bool empty() const { return *this == Corrections{}; }
    /// For a mark that the examiner is about to add; no analysis ever gives it out.
    [[nodiscard]] MarkId unusedId() const;

    bool operator==(const Corrections&) const = default;
};

/// Whether a mark was neither moved, turned nor given another type.
[[nodiscard]] bool isSameFinding(const Minutia& a, const Minutia& b);
[[nodiscard]] bool isSameFinding(const SingularPoint& a, const SingularPoint& b);

/// The machine's marks as corrected, the examiner's first. A corrected mark keeps its identifier in every analysis.
[[nodiscard]] Marks finalMarks(const Marks& machine, const Corrections& corrections, const Scale& scale);

/// The correction that adds, changes or (given nothing) deletes the final mark with this identifier.
/// A rejected minutia is restored by adding it. A machine mark that is wanted as it stands, but for its confidence,
/// remains the machine's and is anchored: it keeps its place and identifier from then on.
[[nodiscard]] Correction<Minutia> minutiaCorrection(const Marks& machine, const Corrections& corrections,
                                                    const Scale& scale, MarkId id, std::optional<Minutia> wanted);
[[nodiscard]] Correction<SingularPoint> singularCorrection(SingularKind kind, const Marks& machine,
                                                           const Corrections& corrections, const Scale& scale,
                                                           MarkId id, std::optional<SingularPoint> wanted);

} // namespace ridgemark
