#include "engine/workflows/examples.h"

#include "engine/formats/open_print.h"
#include "engine/synthesis/impression.h"

namespace ridgemark {
namespace {

constexpr std::uint64_t exampleFinger = 1;
constexpr std::uint64_t otherExampleFinger = 2;

/// Named as the prints of a test set are: the finger, an underscore and the impression.
Print examplePrint(std::uint64_t finger, const ImpressionOptions& options, const QString& impression) {
    const QString label = QStringLiteral("synthetic-%1").arg(finger);
    const cv::Mat1b image = makeImpression(makeFinger(finger, PatternClass::LeftLoop), options).image;
    Print print = makePrint(image, QStringLiteral("%1_%2.png").arg(label, impression), workingPpi);
    print.label = label.toStdString();
    return print;
}

} // namespace

ExamplePair makeExample(Example example) {
    const std::uint64_t knownFinger = example == Example::DifferentFingers ? otherExampleFinger : exampleFinger;
    return {.questioned = example == Example::PoorMark
                              ? examplePrint(exampleFinger, poorMark(1), QStringLiteral("mark"))
                              : examplePrint(exampleFinger, ordinaryImpression(1), QStringLiteral("1")),
            .known =
                examplePrint(knownFinger, ordinaryImpression(impressionSeed(knownFinger, 2)), QStringLiteral("2"))};
}

} // namespace ridgemark
