#include "ui/document/print_state.h"

#include "engine/inspection/adjusted_view.h"
#include "engine/preparation/adjusted_geometry.h"
#include "engine/preparation/tones.h"

#include <QCoreApplication>

namespace ridgemark {

const Analysis* PrintState::usableAnalysis() const {
    return findings && !findings->analysis.cannotAssess ? &findings->analysis : nullptr;
}

void PrintState::paint(QPainter& painter, BaseLayer layer, const Affine& toDevice) const {
    const bool fine = layer == BaseLayer::Adjusted && adjusted;
    const ImagePyramid* stage = findings ? findings->pictures.base(layer) : nullptr;
    const ImagePyramid* upper = fine ? &adjusted->pyramid : stage;
    const bool hidden = upper != nullptr && (fine ? adjusted->whole : findings->print.region.empty());
    if (original && !hidden) {
        original->paint(painter, toDevice);
    }
    if (upper != nullptr) {
        upper->paint(painter, toDevice);
    }
}

QStringList PrintState::badges(BaseLayer layer, const Affine& toDevice) const {
    bool inverted = false;
    if (layer == BaseLayer::Adjusted && adjusted) {
        inverted = adjusted->inverted;
    } else if (findings && findings->pictures.base(layer) != nullptr) {
        // The later stages always show dark ridges.
        inverted =
            isInverted(findings->print) != (layer != BaseLayer::Adjusted && findings->analysis.ridges.lightRidges);
    }
    QStringList texts;
    if (inverted) {
        texts.push_back(QCoreApplication::translate("Overlays", "Inverted"));
    }
    if (toDevice.mirrors()) {
        texts.push_back(QCoreApplication::translate("Overlays", "Mirrored"));
    }
    return texts;
}

std::shared_ptr<const ImagePyramid> makeOriginalPicture(const Print& print, const Progress& progress) {
    return std::make_shared<const ImagePyramid>(displayedOriginal(*print.image), Affine{}, progress);
}

std::shared_ptr<const AdjustedPicture> makeAdjustedPicture(const Print& print, const Progress& progress) {
    const AdjustedPixels pixels = adjustedPixels(print, progress.part(0, 0.8));
    return std::make_shared<const AdjustedPicture>(AdjustedPicture{
        ImagePyramid(pixels.grey, pixels.toOriginal, progress.part(0.8, 1)), isInverted(print), print.region.empty()});
}

std::optional<Scale> scaleSoFar(const Print& print, const PrintState& state) {
    if (print.scale || !state.findings) {
        return print.scale;
    }
    const Scale& found = state.findings->analysis.working.scale;
    const bool guessed = state.usableAnalysis() == nullptr && found.source == ScaleSource::Estimated;
    return guessed ? std::nullopt : std::optional(found);
}

Polygon subjectOf(const Print& print) {
    return print.region.empty() ? outlineOf(print.image->pixels.size()) : print.region;
}

Affine orientationOf(const Print& print) {
    return {.linear = adjustedGeometry(print.image->pixels.size(), print.adjustments).fromOriginal.linear};
}

} // namespace ridgemark
