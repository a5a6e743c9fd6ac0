#pragma once

#include "engine/casework/casework.h"
#include "ui/pictures/stage_pictures.h"
#include "ui/workbench/view_state.h"

#include <QStringList>

namespace ridgemark {

struct Scene;
struct Workbench;

/// What a pane draws over its base picture: the warped print, overlays, scale bar and badges.
struct PrintView {
    const Workbench& workbench;
    Role role;
    BaseLayer chosenLayer;
    Affine toPane;
    QRectF pane;
    bool flickerShown; ///< Whether it is the warped print's turn.

    void paint(QPainter& painter, const Scene& scene) const;
    [[nodiscard]] QStringList badges() const;
    /// The chosen one, unless the key for the original is held.
    [[nodiscard]] BaseLayer layer() const;
    [[nodiscard]] WarpMode warp() const;

private:
    void paintWarped(QPainter& painter) const;
};

} // namespace ridgemark
