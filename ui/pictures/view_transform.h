#pragma once

#include "engine/core/geometry.h"

namespace ridgemark {

/// How a pane looks at a print.
struct ViewTransform {
    Point centre{};   ///< The original pixel in the middle of the pane.
    double zoom = 1;  ///< Pane pixels per original pixel.
    double angle = 0; ///< Counter-clockwise as seen, after mirroring.
    bool mirrored = false;

    /// From original pixels to those of a pane of this size.
    [[nodiscard]] Affine toPane(cv::Size pane) const;

    [[nodiscard]] ViewTransform panned(Point byPanePixels) const;
    /// The original pixel under the anchor, given from the middle of the pane, stays there.
    [[nodiscard]] ViewTransform zoomed(double factor, Point anchor = {}) const;
    /// Shows all of a shape at this angle.
    [[nodiscard]] ViewTransform fitted(const Polygon& shape, cv::Size pane) const;
    /// Turned and mirrored as this map is.
    [[nodiscard]] ViewTransform orientedAs(const Affine& map) const;
    /// Makes the same movement on the screen as another view made.
    [[nodiscard]] ViewTransform following(const ViewTransform& before, const ViewTransform& after) const;

    bool operator==(const ViewTransform&) const = default;
};

} // namespace ridgemark
