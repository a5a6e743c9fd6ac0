#include "engine/formats/open_print.h"

#include "engine/formats/choose_one.h"
#include "engine/formats/encode_image.h"
#include "engine/formats/image_formats.h"
#include "engine/io/files.h"

#include <QFileInfo>

namespace ridgemark {
namespace {

Print printOf(SourceImage image) {
    std::string label = labelOfFile(image.file->path);
    return {.image = std::make_shared<const SourceImage>(std::move(image)), .label = std::move(label)};
}

} // namespace

std::string labelOfFile(const std::string& path) {
    const QString name = QFileInfo(QString::fromStdString(path)).completeBaseName();
    const qsizetype underscore = name.lastIndexOf(u'_');
    return (underscore > 0 ? name.left(underscore) : name).toStdString();
}

Print openPrint(const QString& path, std::optional<int> index) {
    return openPrint(readFile(path), index);
}

Print openPrint(const std::shared_ptr<const SourceFile>& file, std::optional<int> index) {
    return namingFile(file->path, [&] {
        const std::vector<StoredImage> images = readStoredImages(file->bytes);
        const int chosen =
            chooseOne(images, index, translatable("Engine", "Choose one of the file's images by its number:%1"));
        const StoredImage& image = images[chosen];
        return printOf({file, chosen, image.decode(), image.ppi, image.encoding, image.name, image.marks});
    });
}

std::vector<ImageSummary> listImages(const SourceFile& file) {
    return namingFile(file.path, [&] { return summariesOf(readStoredImages(file.bytes)); });
}

std::vector<ImageSummary> summariesOf(const std::vector<StoredImage>& images) {
    std::vector<ImageSummary> summaries;
    summaries.reserve(images.size());
    for (const StoredImage& image : images) {
        summaries.push_back({image.name, image.size, image.encoding, image.ppi, image.marks.minutiae.size()});
    }
    return summaries;
}

Print makePrint(const cv::Mat& pixels, const QString& name, std::optional<double> recordedPpi) {
    const auto file = std::make_shared<const SourceFile>(
        SourceFile{name.toStdString(), encodeImage(pixels, LosslessFormat::Png, recordedPpi)});
    return printOf({.file = file,
                    .pixels = pixels.clone(),
                    .recordedPpi = recordedPpi,
                    .encoding = readStoredImages(file->bytes).front().encoding});
}

} // namespace ridgemark
