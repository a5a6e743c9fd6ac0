#pragma once

#include "ui/overlays/layers.h"

#include <QObject>

namespace ridgemark {

enum class ToolKind : std::uint8_t { Select, Ending, Bifurcation, Core };

/// How the window shows the document. None of it is casework, and none of it is undone.
struct ViewSettings {
    Layers layers{Layer::Minutiae, Layer::Neurons, Layer::SingularPoints, Layer::Estimates};
    GridShape grid = gridShapes.front();
    ToolKind tool = ToolKind::Select;
    bool marksHidden = false;   ///< While H is held.
    bool originalShown = false; ///< While backslash is held.
    bool handHeld = false;      ///< While Space is held.

    bool operator==(const ViewSettings&) const = default;
};

class ViewState : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const ViewSettings& settings() const { return settings_; }

    template <typename Value>
    void set(Value ViewSettings::* setting, const std::type_identity_t<Value>& value) {
        if (settings_.*setting != value) {
            settings_.*setting = value;
            emit changed();
        }
    }

    void showLayer(Layer layer, bool shown) {
        Layers layers = settings_.layers;
        if (shown) {
            layers.insert(layer);
        } else {
            layers.erase(layer);
        }
        set(&ViewSettings::layers, layers);
    }

signals:
    void changed();

private:
    ViewSettings settings_;
};

} // namespace ridgemark
