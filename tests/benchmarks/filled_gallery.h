#pragma once

#include "engine/identification/gallery/gallery.h"

namespace ridgemark {

struct RealPrint {
    QString path;
    QString finger; ///< Unique across the sets.
    QString kind;   ///< "FVC", "MINEX" or "marks".
    bool enrolled = false;
};

/// Each finger has one print that is enrolled; its others are probes.
[[nodiscard]] std::vector<RealPrint> realPrints(const QString& folder);

/// The label of a print that was made by warping one of this finger.
[[nodiscard]] QString warpedLabel(const QString& finger);

/// Enrolls the real mates, and fills up to 10,000 with warped real prints, most also mirrored, and synthetic ones.
void fillGallery(Gallery& gallery, const std::vector<RealPrint>& prints);

} // namespace ridgemark
