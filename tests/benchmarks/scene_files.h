#pragma once

#include "engine/core/geometry.h"

#include <QString>

// A case composed from the minex and marks prints.
namespace ridgemark {

inline constexpr double photographPpi = 2600;
/// In the photograph's pixels.
inline const cv::Rect2d markInPhotograph(3300, 1300, 1900, 1900);
/// The mark's mate, in the card's pixels.
inline const cv::Rect2d mateOnCard(4850, 2650, 1400, 1500);

/// 45 megapixels of 16-bit colour: a turned, fluorescent mark on a dark surface, beside a ruler. It records no scale.
void writePhotograph(const QString& path);
/// Ten fingers on 8 by 5 inches, at 1000 ppi.
void writeCard(const QString& path);

} // namespace ridgemark
