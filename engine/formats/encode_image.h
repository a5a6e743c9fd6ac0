#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace ridgemark {

enum class LosslessFormat : std::uint8_t { Png, Tiff };

/// Takes grey or RGB, of 8 or 16 bits, and keeps every value. Without a ppi the file records no resolution.
[[nodiscard]] std::vector<std::uint8_t> encodeImage(const cv::Mat& pixels, LosslessFormat format,
                                                    std::optional<double> ppi);

} // namespace ridgemark
