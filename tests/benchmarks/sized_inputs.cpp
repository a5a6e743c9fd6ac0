#include "tests/benchmarks/sized_inputs.h"

#include "engine/core/parallel.h"
#include "engine/core/scale.h"
#include "engine/formats/encode_image.h"
#include "engine/io/files.h"
#include "engine/synthesis/impression.h"

#include <QDir>
#include <QImage>

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

constexpr std::uint64_t firstFinger = 90'000;

cv::Mat sideBySide(int fingers, std::uint64_t impression) {
    std::vector<cv::Mat> images;
    images.reserve(fingers);
    for (int finger = 0; finger < fingers; ++finger) {
        images.push_back(synthesize(firstFinger + finger, impression).image);
    }
    cv::Mat row;
    cv::hconcat(images, row);
    return row;
}

} // namespace

SizedInputs::SizedInputs(int size) : size_(size) {
    writeFile(questioned(), encodeImage(sideBySide(size, 1), LosslessFormat::Png, workingPpi));
    writeFile(known(), encodeImage(sideBySide(size, 2), LosslessFormat::Png, workingPpi));
}

QString SizedInputs::label(const QString& feature) const {
    return QStringLiteral("%1x %2").arg(size_).arg(feature);
}

QStringList SizedInputs::formats() const {
    QStringList files{questioned()};
    for (const char* suffix : {"tif", "jpg", "bmp", "pgm", "webp"}) {
        files.push_back(path(QStringLiteral("questioned.") + suffix));
        QImage(questioned()).save(files.back());
    }
    return files;
}

QString SizedInputs::writePrints() const {
    QDir().mkpath(path("prints"));
    forEachIndex(10 * static_cast<std::size_t>(size_), 0, {}, [this](std::size_t number) {
        const SyntheticFinger finger = makeFinger(firstFinger + number);
        for (std::uint64_t impression = 3; impression <= 6; ++impression) {
            const cv::Mat1b image =
                makeImpression(finger, ordinaryImpression(impressionSeed(number, impression))).image;
            writeFile(path(QStringLiteral("prints/%1_%2.png").arg(number).arg(impression)),
                      encodeImage(image, LosslessFormat::Png, workingPpi));
        }
    });
    return path("prints");
}

} // namespace ridgemark
