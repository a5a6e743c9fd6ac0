#include "tests/ui/stress/stress_files.h"

#include "engine/formats/encode_image.h"
#include "engine/io/files.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/enroll_prints.h"
#include "tests/support/stress_plan.h"

#include <QDir>

namespace ridgemark::testing {

StressFiles::StressFiles() {
    const auto save = [this](const QString& name, const cv::Mat1b& pixels, std::optional<double> ppi) {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        writeFile(filePath(name), encodeImage(pixels, LosslessFormat::Png, ppi));
    };
    for (const std::uint64_t number : {1, 2, 3}) {
        const SyntheticFinger finger = makeFinger(number);
        for (const std::uint64_t impression : {1, 2}) {
            save(QStringLiteral("prints/%1_%2.png").arg(number).arg(impression),
                 makeImpression(finger, {.seed = impression, .size = {240, 280}}).image, workingPpi);
        }
    }
    for (const auto& [name, pixels] : oddImages()) {
        save("odd/" + name + ".png", pixels, std::nullopt);
    }
    writeFile(filePath("odd/broken.png"), "not an image");
    Gallery known(gallery(), IfAbsent::Create);
    static_cast<void>(enrollPrints(known, prints().mid(0, 4), {}));
}

QStringList StressFiles::matching(const QStringList& patterns) const {
    QStringList paths;
    for (const QString& pattern : patterns) {
        const QFileInfo wanted(filePath(pattern));
        for (const QFileInfo& file : wanted.dir().entryInfoList({wanted.fileName()}, QDir::Files, QDir::Name)) {
            paths.push_back(file.filePath());
        }
    }
    return paths;
}

} // namespace ridgemark::testing
