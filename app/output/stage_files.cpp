#include "app/output/stage_files.h"

#include "engine/core/angles.h"
#include "engine/formats/encode_image.h"

#include <QDir>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

struct StageImage {
    QString name;
    cv::Mat pixels;
    double ppi = workingPpi;
};

/// Takes one value to black and the other to white.
cv::Mat1b shaded(const cv::Mat& values, double black, double white) {
    cv::Mat1b grey;
    values.convertTo(grey, CV_8U, 255 / (white - black), -255 * black / (white - black));
    return grey;
}

cv::Mat perPixel(const cv::Mat& cells, cv::Size size) {
    cv::Mat pixels;
    cv::resize(cells, pixels, {}, cellSize, cellSize, cv::INTER_NEAREST);
    return pixels(cv::Rect({}, size));
}

/// The hue goes once round the colour wheel in half a turn of the ridges.
cv::Mat orientationColours(const RidgeMaps& ridges) {
    cv::Mat colours;
    cv::merge(std::vector<cv::Mat>{shaded(ridges.orientation, 0, pi), ridges.area, ridges.area}, colours);
    cv::cvtColor(colours, colours, cv::COLOR_HSV2RGB_FULL);
    return colours;
}

std::vector<StageImage> stageImages(const Analysis& analysis, const Drawing& drawing) {
    std::vector<StageImage> stages{{"01-working.png", analysis.working.grey}};
    const RidgeMaps& ridges = analysis.ridges;
    const cv::Size size = analysis.working.grey.size();
    if (!ridges.enhanced.empty()) {
        stages.insert(stages.end(), {{"02-normalised.png", shaded(ridges.normalised, 2, -2)},
                                     {"03-area.png", perPixel(ridges.area, size)},
                                     {"04-orientation.png", perPixel(orientationColours(ridges), size)},
                                     {"05-period.png", perPixel(shaded(ridges.period, 0, 16) & ridges.area, size)},
                                     {"06-enhanced.png", shaded(ridges.enhanced, 1, -1)},
                                     {"07-quality.png", perPixel(shaded(ridges.quality, 0, 1), size)},
                                     {"08-binary.png", ~ridges.binary}});
    }
    if (!analysis.cannotAssess) {
        stages.insert(stages.end(),
                      {{"09-thinned.png", ~analysis.thinned}, {"10-minutiae.png", drawing.markedImage(analysis)}});
    }
    if (const MicropatternImage& small = analysis.micropatterns.image; !small.enhanced.empty()) {
        stages.insert(stages.end(), {{"11-micropattern-enhanced.png", small.enhanced, micropatternPpi},
                                     {"12-micropattern-binary.png", ~(small.binary & small.area), micropatternPpi}});
    }
    return stages;
}

} // namespace

void writeStages(const Analysis& analysis, const Drawing& drawing, const QString& folder, const OutputFiles& outputs) {
    const std::vector<StageImage> stages = stageImages(analysis, drawing);
    QStringList names;
    for (const StageImage& stage : stages) {
        names.append(stage.name);
    }
    outputs.prepareFolder(folder, names);
    for (const StageImage& stage : stages) {
        outputs.write(QDir(folder).filePath(stage.name), encodeImage(stage.pixels, LosslessFormat::Png, stage.ppi));
    }
}

} // namespace ridgemark
