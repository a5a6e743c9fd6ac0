#pragma once

#include "engine/core/marks.h"
#include "engine/matching/trace.h"

#include <optional>
#include <vector>

namespace ridgemark {

enum class Method : std::uint8_t { Guided, Classic };

/// A point of the questioned print and its counterpart on the known one.
struct Correspondence {
    Point questioned;
    Point known;
    double similarity = 0; ///< Of the ridges around the two points, 0 to 1.
    bool settled = true;   ///< False for a classic neuron that found nothing like its own ridges.
    std::optional<MarkId> questionedMark{};
    std::optional<MarkId> knownMark{}; ///< The classic SOM uses no marks of the known print.

    bool operator==(const Correspondence&) const = default;
};

enum class Agreement : std::uint8_t {
    Agrees,
    Disagrees, ///< Both prints are clear here, and their ridges differ.
    Unclear,
};

/// A lattice neuron of the finished guided map, within the overlap of the prints.
struct MeshNode {
    cv::Point cell; ///< Column and row in the lattice.
    Point questioned;
    Point known;
    double similarity = 0;
    Agreement agreement = Agreement::Unclear;

    bool operator==(const MeshNode&) const = default;
};

/// What a matcher found.
struct Match {
    double score = 0; ///< Higher means more alike; never negative.
    std::vector<Correspondence> pairs{};
    std::vector<MeshNode> mesh{};
    /// Clear minutiae within the overlap where the other print is clear and shows none.
    std::vector<MarkId> unpairedQuestioned{};
    std::vector<MarkId> unpairedKnown{};
    double overlapSquareMillimetres = 0;
    bool oppositePolarity = false; ///< The ridges of one print were found to be the valleys of the other.
    bool mirrored = false;         ///< The questioned print was read as a mirror image.
    std::optional<Trace> trace{};

    /// Moves every position from the frames that a matcher worked in to those of the original images.
    void map(const Affine& questionedMap, const Affine& knownMap);

    bool operator==(const Match&) const = default;
};

} // namespace ridgemark
