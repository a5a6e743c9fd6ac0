#include "ui/tools/picking.h"

#include "engine/core/angles.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/scene.h"

namespace ridgemark {

Pick pickAt(const ToolEvent& event) {
    const Scene& scene = event.scene;
    const Point pointer = event.toPane(event.position);
    Pick nearest;
    double reach = 9;
    const auto consider = [&](Point onPane, const Pick& candidate) {
        if (const double apart = distance(onPane, pointer); apart < reach) {
            reach = apart;
            nearest = candidate;
        }
    };
    if (scene.shows(Layer::SingularPoints) && !scene.marks.cores.empty()) {
        const SingularPoint& core = scene.marks.cores.front();
        consider(event.toPane(core.position), {Grip::Core, core.id, core.position});
    }
    if (scene.shows(Layer::Minutiae)) {
        for (const Minutia& minutia : scene.marks.minutiae) {
            const Minutia onPane = mapped(minutia, event.toPane);
            consider(onPane.position, {Grip::Minutia, minutia.id, minutia.position});
            if (scene.selected.contains(minutia.id)) {
                consider(onPane.position + directionOf(onPane.angle) * aimHandleDistance,
                         {Grip::AimHandle, minutia.id, minutia.position});
            }
        }
    }
    return nearest;
}

} // namespace ridgemark
