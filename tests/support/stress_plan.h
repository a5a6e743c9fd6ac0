#pragma once

#include <QDeadlineTimer>

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <map>

namespace ridgemark::testing {

/// RIDGEMARK_STRESS_SEED, or else 1.
[[nodiscard]] std::uint64_t stressSeed();
/// Until then, a stress test goes on beyond its usual rounds: RIDGEMARK_STRESS_SECONDS from now.
[[nodiscard]] QDeadlineTimer stressDeadline();

/// Valid images that hold no print, by name: a single pixel, a single row, a blank page and the like.
[[nodiscard]] std::map<QString, cv::Mat1b> oddImages();
/// A synthetic print in the middle of a very large page. In a long run, the page is as large as an image may be.
[[nodiscard]] cv::Mat1b hugeImage();

} // namespace ridgemark::testing
