#pragma once

#include "engine/core/geometry.h"
#include "engine/core/progress.h"

#include <QImage>

#include <opencv2/core/mat.hpp>

#include <vector>

class QPainter;

namespace ridgemark {

/// An image at full size and at every half of it, so that a frame costs the same however large the image is.
class ImagePyramid {
public:
    ImagePyramid() = default;
    /// Takes grey, RGB or premultiplied RGBA pixels of 8 bits, and may share them. Slow for a large image, so build it
    /// in a job.
    explicit ImagePyramid(const cv::Mat& pixels, const Affine& toOriginal = {}, const Progress& progress = {});

    [[nodiscard]] bool empty() const { return levels_.empty(); }
    void paint(QPainter& painter, const Affine& originalToDevice) const;

private:
    struct Level {
        QImage image;
        cv::Mat pixels; ///< In place of the image, for a large level.
        Affine toOriginal;
    };

    std::vector<Level> levels_;
};

} // namespace ridgemark
