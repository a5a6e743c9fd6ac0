#include "engine/workflows/transform_print.h"

#include "engine/formats/open_print.h"

#include <QFileInfo>

namespace ridgemark {

Print transformPrint(const Print& original, const Scale& scale, const KnownTransform& transform) {
    const cv::Mat& pixels = original.image->pixels;
    const QString name = QFileInfo(QString::fromStdString(original.image->file->path)).completeBaseName();
    Print transformed = makePrint(transform.apply(pixels), name + "-transformed.png", original.image->recordedPpi);
    transformed.label = original.label;
    transformed.scale = scale;
    transformed.adjustments = original.adjustments;
    const Affine map = transform.map(pixels.size());
    for (const Point corner : original.region) {
        transformed.region.push_back(map(corner));
    }
    return transformed;
}

} // namespace ridgemark
