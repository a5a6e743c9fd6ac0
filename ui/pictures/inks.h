#pragma once

#include <QColor>

#include <array>

// The colours drawn over prints. They are the same in both themes and on paper, since they lie on the print's greys.
namespace ridgemark::ink {

inline constexpr QColor minutia{255, 48, 48};
inline constexpr QColor estimate{255, 222, 0};
inline constexpr QColor winner{255, 90, 240};
inline constexpr QColor selection{70, 160, 255};
inline constexpr QColor rejected{190, 140, 255};
inline constexpr QColor core{0, 215, 255};
inline constexpr QColor coreSearch{255, 150, 40};
inline constexpr QColor skeleton{0, 225, 120};
inline constexpr QColor orientation{90, 170, 255};
inline constexpr QColor outsideArea{20, 50, 110};
inline constexpr QColor poorQuality{235, 90, 0};
inline constexpr QColor outsideRegion{20, 21, 24, 130};
inline constexpr QColor region{70, 160, 255};
inline constexpr QColor agreement{0, 170, 220};
inline constexpr QColor disagreement{255, 130, 0};
inline constexpr QColor mesh{165, 70, 255};
inline constexpr QColor ghost{60, 255, 200};
inline constexpr QColor badge{255, 196, 80};
inline constexpr QColor card{16, 17, 20, 230};
/// By Confidence. Red has another meaning there, so a mark without a grade is grey.
inline constexpr std::array confidence{QColor{185, 195, 210}, QColor{30, 220, 70}, estimate, minutia,
                                       QColor{255, 150, 30}};
inline constexpr QColor label{255, 255, 255};
inline constexpr QColor halo{0, 0, 0, 170};

} // namespace ridgemark::ink
