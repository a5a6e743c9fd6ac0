#include "engine/selftest/fixtures.h"

#include "engine/core/error.h"
#include "engine/formats/open_print.h"

namespace ridgemark {

SyntheticImpression loopImpression(std::uint64_t finger, std::uint64_t impression) {
    return makeImpression(makeFinger(finger, finger % 2 == 0 ? PatternClass::LeftLoop : PatternClass::RightLoop),
                          ordinaryImpression(impressionSeed(finger, impression)));
}

Print printOfPixels(const cv::Mat& pixels) {
    return makePrint(pixels, QStringLiteral("selftest.png"), workingPpi);
}

QTemporaryDir scratchFolder() {
    QTemporaryDir folder;
    if (!folder.isValid()) {
        refuse(translatable("Engine", "No temporary folder can be made: %1."), {folder.errorString().toStdString()});
    }
    return folder;
}

} // namespace ridgemark
