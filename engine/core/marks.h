#pragma once

#include "engine/core/geometry.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace ridgemark {

/// Names a mark of one print for as long as the mark exists.
enum class MarkId : std::uint32_t {};

enum class MarkOrigin : std::uint8_t { Machine, Examiner, Imported };
enum class MinutiaType : std::uint8_t { Unknown, Ending, Bifurcation };
/// The examiner's own confidence in a mark (GYRO).
enum class Confidence : std::uint8_t { Unstated, Green, Yellow, Red, Orange };

struct Minutia {
    MarkId id{};
    Point position{};
    double angle = 0; ///< Toward the side that has the extra ridge.
    MinutiaType type = MinutiaType::Unknown;
    double quality = 1; ///< 0 to 1: how clear the ridges around it are.
    MarkOrigin origin = MarkOrigin::Machine;
    Confidence confidence = Confidence::Unstated;

    bool operator==(const Minutia&) const = default;
};

/// A core or a delta.
struct SingularPoint {
    MarkId id{};
    Point position{};
    MarkOrigin origin = MarkOrigin::Machine;

    bool operator==(const SingularPoint&) const = default;
};

/// Everything marked on a print, in the original image's pixels.
struct Marks {
    std::vector<Minutia> minutiae{};
    std::vector<SingularPoint> cores{}; ///< The first is the core point that the block grids surround.
    std::vector<SingularPoint> deltas{};

    bool operator==(const Marks&) const = default;
};

/// Two minutiae held to be the same feature.
struct MarkPair {
    MarkId questioned{};
    MarkId known{};

    bool operator==(const MarkPair&) const = default;
};

/// Null if there is none.
template <typename Mark>
[[nodiscard]] const Mark* findMark(const std::vector<Mark>& marks, MarkId id) {
    const auto found = std::ranges::find(marks, id, &Mark::id);
    return found == marks.end() ? nullptr : &*found;
}

/// The same minutia in another pixel frame.
[[nodiscard]] inline Minutia mapped(Minutia minutia, const Affine& map) {
    minutia.position = map(minutia.position);
    minutia.angle = map.mapAngle(minutia.angle);
    return minutia;
}

} // namespace ridgemark
