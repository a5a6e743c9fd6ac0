#pragma once

#include "engine/matching/match.h"

namespace ridgemark {

/// The smooth map from one print to the other that a match implies, in original pixels.
class Deformation {
public:
    /// From the questioned print to the known one. Empty when fewer than three places correspond.
    [[nodiscard]] static std::optional<Deformation> of(const Match& match);
    [[nodiscard]] Deformation inverse() const;

    /// The turn, scale and shift that fit the whole overlap best. It may mirror.
    [[nodiscard]] Affine overall() const;
    [[nodiscard]] Point operator()(Point from) const;

    /// Around the overlap, on the print that the map starts from. Beyond it the map is a guess.
    [[nodiscard]] const Polygon& outline() const { return from_.outline; }
    [[nodiscard]] bool covers(Point from) const;

private:
    struct Side {
        std::vector<Point> anchors;
        Polygon outline;
        double spacing = 1; ///< Between neighbouring points.
    };

    Deformation(Side from, Side to, bool mirrored) : from_(std::move(from)), to_(std::move(to)), mirrored_(mirrored) {}

    [[nodiscard]] static Side sideOf(std::vector<Point> anchors, const std::vector<Point>& overlap);
    /// Least squares, with the anchors near the focus counting most.
    [[nodiscard]] Affine fit(std::optional<Point> focus) const;

    Side from_;
    Side to_;
    bool mirrored_;
};

} // namespace ridgemark
