#pragma once

#include "engine/workflows/analyse_print.h"
#include "ui/pictures/stage_pictures.h"

#include <QStringList>

namespace ridgemark {

/// One analysis and its pictures.
struct Findings {
    Print print; ///< As it was analysed.
    Analysis analysis;
    StagePictures pictures;
};

/// A print's region with its tonal adjustments, in finer detail than the analysis keeps.
struct AdjustedPicture {
    ImagePyramid pyramid;
    bool inverted = false;
    bool whole = false; ///< It hides all of the original.
};

/// What is worked out from a print, and so is never stored. The parts arrive from jobs; until then they are empty.
struct PrintState {
    std::shared_ptr<const ImagePyramid> original{};
    std::shared_ptr<const AdjustedPicture> adjusted{}; ///< Null while no adjustment changes the tones.
    std::shared_ptr<const Findings> findings{};
    Marks marks{};     ///< The machine's, as corrected.
    QString problem{}; ///< Why the last analysis gave nothing.

    /// Null unless the analysis found ridges.
    [[nodiscard]] const Analysis* usableAnalysis() const;
    /// The adjusted picture if there is one, and otherwise the original.
    [[nodiscard]] BaseLayer plainLayer() const { return adjusted ? BaseLayer::Adjusted : BaseLayer::Original; }
    void paint(QPainter& painter, BaseLayer layer, const Affine& toDevice) const;
    /// What a viewer must be told about that picture: that it is inverted, or mirrored.
    [[nodiscard]] QStringList badges(BaseLayer layer, const Affine& toDevice) const;
};

// These are slow, so call them in a job.
[[nodiscard]] std::shared_ptr<const ImagePyramid> makeOriginalPicture(const Print& print,
                                                                      const Progress& progress = {});
[[nodiscard]] std::shared_ptr<const AdjustedPicture> makeAdjustedPicture(const Print& print,
                                                                         const Progress& progress = {});

/// Empty until the user, the file or the ridges give one.
[[nodiscard]] std::optional<Scale> scaleSoFar(const Print& print, const PrintState& state);
/// The region, or else the whole image.
[[nodiscard]] Polygon subjectOf(const Print& print);
/// The turning and mirroring of the print's adjustments.
[[nodiscard]] Affine orientationOf(const Print& print);

} // namespace ridgemark
