#pragma once

#include "engine/casework/casework.h"
#include "ui/overlays/layers.h"

#include <span>

namespace ridgemark {

struct Analysis;
struct StagePictures;

/// A SOM after one step.
struct TraceFrame {
    std::span<const TraceNeuron> neurons;
    std::span<const NeuronState> states;
    const TraceStep* step = nullptr;
    double knownPixelsPerQuestioned = 1;
    std::optional<KnownTruth> truth{};
    bool stale = false; ///< Drawn faintly.
};

/// All that the overlay painters need for one print, whether for the screen, a picture or a page.
struct Scene {
    Role role = Role::Questioned;
    Layers layers{};
    GridShape grid{};
    const Analysis* analysis = nullptr;
    const StagePictures* pictures = nullptr; ///< Set whenever the analysis is.
    Marks marks{};
    std::set<MarkId> selected{};
    std::set<MarkId> neurons{};
    std::optional<TraceFrame> frame{};

    [[nodiscard]] bool shows(Layer layer) const { return layers.contains(layer); }
};

} // namespace ridgemark
