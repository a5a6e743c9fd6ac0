#pragma once

#include "engine/casework/casework.h"
#include "engine/micropattern/block_grid.h"
#include "ui/overlays/layers.h"

#include <QObject>

namespace ridgemark {

enum class ToolKind : std::uint8_t {
    Select,
    Lasso,
    Ending,
    Bifurcation,
    UnknownType,
    Core,
    Delta,
    Pair,
    Region,
    Measure,
    Calibrate
};

/// How the known print, warped, is laid over the questioned one.
enum class WarpMode : std::uint8_t { Off, Blend, Flicker, Swipe };

/// A line drawn on a print, in its original pixels.
struct Measurement {
    PrintId print{};
    Point from{};
    Point to{};

    bool operator==(const Measurement&) const = default;
};

struct PointerPlace {
    Role role = Role::Questioned;
    Point position{}; ///< In original pixels.
};

/// How the window shows the document. None of it is casework, and none of it is undone.
struct ViewSettings {
    Layers layers{Layer::Minutiae,  Layer::Neurons,       Layer::SingularPoints,
                  Layer::Estimates, Layer::Disagreements, Layer::Pairs};
    GridShape grid = gridShapes.front();
    ToolKind tool = ToolKind::Select;
    WarpMode warp = WarpMode::Off;
    bool ghostCursor = true;
    bool changesShown = false; ///< Those since the analysis was finished.
    std::optional<Measurement> measurement{};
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

    /// Confidence and the SOM's estimates both use yellow, so showing one hides the other.
    void showLayer(Layer layer, bool shown);
    /// Shows the layer that the tool draws on, and takes any measurement away.
    void chooseTool(ToolKind tool);

    /// Empty when the pointer is over neither print.
    [[nodiscard]] const std::optional<PointerPlace>& pointer() const { return pointer_; }
    void setPointer(const std::optional<PointerPlace>& pointer);

signals:
    void changed();
    void pointerMoved();
    /// The Calibrate tool has its two points.
    void rulerMarked(const ridgemark::Measurement& line);

private:
    ViewSettings settings_;
    std::optional<PointerPlace> pointer_;
};

} // namespace ridgemark
