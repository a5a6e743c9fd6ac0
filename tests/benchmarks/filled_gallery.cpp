#include "tests/benchmarks/filled_gallery.h"

#include "engine/core/random.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "engine/preparation/working_image.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/enroll_prints.h"
#include "engine/workflows/print_set.h"

#include <QDir>
#include <QTemporaryDir>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

constexpr std::size_t galleryPrints = 10'000;
constexpr std::size_t syntheticPrints = 1000;
constexpr std::size_t fillersAtOnce = 250;

cv::Mat1b warped(const cv::Mat1b& grey, std::uint64_t seed, bool mirrored) {
    constexpr double slipPixels = 11;
    Random random(seed);
    cv::Mat2f slips(4, 4);
    for (cv::Vec2f& slip : slips) {
        slip = cv::Vec2d{random.normal(), random.normal()} * slipPixels;
    }
    cv::Mat2f sources;
    cv::resize(slips, sources, grey.size(), 0, 0, cv::INTER_CUBIC);
    const double scale = random.uniform(0.9, 1.1);
    const Affine place = Affine::similarity(scale, random.uniform(-0.3, 0.3), centreOf(grey.size()))
                             .then(mirrored ? Affine::mirror(grey.cols) : Affine{});
    for (int y = 0; y < grey.rows; ++y) {
        for (int x = 0; x < grey.cols; ++x) {
            sources(y, x) += cv::Vec2f(cv::Point2f(place(Point(x, y))));
        }
    }
    cv::Mat1b image;
    cv::remap(grey, image, sources, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return image;
}

void writePgm(const QString& path, const cv::Mat1b& image) {
    writeFile(path, QString("P5 %1 %2 255\n").arg(image.cols).arg(image.rows).toLatin1() +
                        QByteArray(image.ptr<char>(), static_cast<qsizetype>(image.total())));
}

} // namespace

std::vector<RealPrint> realPrints(const QString& folder) {
    std::vector<RealPrint> prints;
    for (const QString& set : QDir(folder).entryList({"fvc*", "minex", "marks"}, QDir::Dirs)) {
        const bool fvc = set.startsWith("fvc");
        for (const QString& path : imagesIn(folder + '/' + set)) {
            prints.push_back({path,
                              (fvc ? set : "minex") + '-' + QString::fromStdString(labelOfFile(path.toStdString())),
                              fvc ? "FVC" : (set == "minex" ? "MINEX" : "marks"),
                              set != "marks" && QFileInfo(path).completeBaseName().endsWith(fvc ? "_1" : "_2")});
        }
    }
    return prints;
}

QString warpedLabel(const QString& finger) {
    return "warped-" + finger;
}

void fillGallery(Gallery& gallery, const std::vector<RealPrint>& prints) {
    std::vector<std::pair<QString, cv::Mat1b>> sources;
    for (const RealPrint& print : prints) {
        if (print.enrolled) {
            (void)enrollPrints(gallery, {print.path}, {.label = print.finger});
        }
        if (print.kind != "marks") {
            sources.emplace_back(warpedLabel(print.finger), makeWorkingImage(openPrint(print.path)).grey.clone());
        }
    }
    for (std::size_t made = 0; gallery.size() < galleryPrints;) {
        const QTemporaryDir folder;
        for (std::size_t left = std::min(fillersAtOnce, galleryPrints - gallery.size()); left > 0; --left, ++made) {
            const auto& [label, grey] = sources[made % sources.size()];
            const bool synthetic = made < syntheticPrints;
            writePgm(folder.filePath((synthetic ? "synthetic" : label) + '_' + QString::number(made)) + ".pgm",
                     synthetic ? synthesize(made, 1).image : warped(grey, made, made / sources.size() % 4 != 3));
        }
        (void)enrollPrints(gallery, {folder.path()}, {.ppi = workingPpi, .threads = 1});
    }
}

} // namespace ridgemark
