#pragma once

#include "ui/pictures/image_pyramid.h"

#include <cstdint>

namespace ridgemark {

struct Analysis;

/// The picture under the overlays.
enum class BaseLayer : std::uint8_t { Original, Adjusted, Normalised, Enhanced, Binary, Thinned };

/// The stages of an analysis, ready to draw. A stage that the analysis did not reach is empty.
struct StagePictures {
    ImagePyramid adjusted{};
    ImagePyramid normalised{};
    ImagePyramid enhanced{};
    ImagePyramid binary{};
    ImagePyramid thinned{};
    ImagePyramid thinnedOverlay{};
    ImagePyramid areaOverlay{};
    ImagePyramid qualityOverlay{};

    /// Null for the original, and for a stage that is empty.
    [[nodiscard]] const ImagePyramid* base(BaseLayer layer) const;
};

[[nodiscard]] StagePictures makeStagePictures(const Analysis& analysis);

} // namespace ridgemark
