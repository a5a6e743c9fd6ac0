#pragma once

#include "engine/inspection/ridge_count.h"
#include "engine/micropattern/block_grid.h"
#include "ui/document/selection.h"
#include "ui/overlays/layers.h"

#include <QString>

#include <span>

namespace ridgemark {

class MarkerSprites;
struct Analysis;
struct MatchSide;
struct StagePictures;

/// A SOM after one step.
struct TraceFrame {
    std::span<const TraceNeuron> neurons;
    std::span<const NeuronState> states;
    const TraceStep* step = nullptr;
    double knownPixelsPerQuestioned = 1;
    std::optional<KnownTruth> truth{};
    bool numbered = false; ///< Its settled neurons are its correspondences, as in the classic SOM.
};

/// One end of a pair.
struct PairLabel {
    Point position;
    QString text;
    bool held = false; ///< By the examiner.
    bool pinned = false;
    bool current = false;
};

struct PlacedBlocks {
    BlockGrid grid;
    Affine fromOriginal;
};

struct MeasuredLine {
    Point from;
    Point to;
    std::optional<Scale> scale{};
    std::optional<RidgeCount> ridges{};
};

/// All that the overlay painters need for one print, whether for the screen, a picture or a page.
/// Positions are in original pixels.
struct Scene {
    Role role = Role::Questioned;
    Layers layers{};
    Polygon region{};
    const Analysis* analysis = nullptr;      ///< Only one that found ridges.
    const StagePictures* pictures = nullptr; ///< Set whenever the analysis is.
    Marks marks{};
    std::vector<Minutia> rejected{};
    std::vector<Minutia> earlier{}; ///< As the snapshot has those that were changed or deleted since.
    std::set<MarkId> selected{};
    std::optional<OtherMark> selectedOther{};
    std::set<MarkId> neurons{};
    std::vector<PairLabel> pairs{};
    std::optional<MeasuredLine> line{};

    std::optional<PlacedBlocks> blocks{};
    std::optional<PlacedBlocks> otherBlocks{}; ///< The other print's, to compare with.
    std::optional<std::size_t> hoveredBlock{};

    std::optional<TraceFrame> frame{};
    const MatchSide* match = nullptr;  ///< Set while the frame is the result.
    std::vector<Point> contradicted{}; ///< Clear minutiae that the other print lacks.
    bool stale = false;                ///< The run is drawn faintly.

    MarkerSprites* sprites = nullptr; ///< For the screen. Without them, markers are drawn as outlines.

    [[nodiscard]] bool shows(Layer layer) const { return layers.contains(layer); }
};

} // namespace ridgemark
