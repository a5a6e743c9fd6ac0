#include "ui/workbench/view_state.h"

namespace ridgemark {

void ViewState::showLayer(Layer layer, bool shown) {
    Layers layers = settings_.layers;
    if (!shown) {
        layers.erase(layer);
    } else if (layers.insert(layer).second && (layer == Layer::Confidence || layer == Layer::Estimates)) {
        layers.erase(layer == Layer::Confidence ? Layer::Estimates : Layer::Confidence);
    }
    if (!shown && layer == Layer::Confidence) {
        layers.insert(Layer::Estimates);
    }
    set(&ViewSettings::layers, layers);
}

void ViewState::chooseTool(ToolKind tool) {
    set(&ViewSettings::measurement, std::nullopt);
    set(&ViewSettings::tool, tool);
    switch (tool) {
    case ToolKind::Pair:
        showLayer(Layer::Pairs, true);
        [[fallthrough]];
    case ToolKind::Lasso:
    case ToolKind::Ending:
    case ToolKind::Bifurcation:
    case ToolKind::UnknownType:
        showLayer(Layer::Minutiae, true);
        break;
    case ToolKind::Core:
    case ToolKind::Delta:
        showLayer(Layer::SingularPoints, true);
        break;
    default:
        break;
    }
}

void ViewState::setPointer(const std::optional<PointerPlace>& pointer) {
    pointer_ = pointer;
    emit pointerMoved();
}

} // namespace ridgemark
