#pragma once

#include "engine/casework/casework.h"
#include "engine/casework/print_wording.h"
#include "ui/pictures/stage_pictures.h"

#include <QStringList>

// The words for a print and its marks, the same in the window and on a chart.
namespace ridgemark {

/// The label, the file's name, and the image's within it.
[[nodiscard]] QString displayName(const Print& print);
[[nodiscard]] QString roleName(Role role);
/// The resolution and its source.
[[nodiscard]] QString scaleText(const std::optional<Scale>& scale);
/// Format, depth, compression and whether it lost anything; and any minutiae that came with the image.
[[nodiscard]] QString encodingText(const SourceImage& image);

/// In the order of the enumeration.
[[nodiscard]] QStringList baseLayerNames();

} // namespace ridgemark
