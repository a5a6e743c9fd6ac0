#pragma once

#include "engine/evaluation/score_reference.h"
#include "engine/matching/classic/classic_options.h"
#include "engine/matching/guided/guided_options.h"
#include "engine/matching/match.h"
#include "engine/workflows/analyse_print.h"

namespace ridgemark {

struct GuidedPrint;

struct CompareOptions {
    Method method = Method::Guided;
    GuidedOptions guided{};
    ClassicOptions classic{};
    bool recordTrace = false;

    bool operator==(const CompareOptions&) const = default;
};

/// The outcome of comparing two prints, in the pixels of their original images.
struct Comparison {
    CompareOptions options;
    /// When set, there is no score and the match is empty.
    std::optional<Message> cannotAssess{};
    std::vector<Message> warnings{};
    Match match{};
    /// Empty also when the reference pairs were compared with other parameters.
    std::optional<ScorePlacement> placement{};
};

/// What the matchers need of a print, in working pixels. It is made once, and can be compared from many threads.
struct PreparedPrint {
    std::optional<Message> cannotAssess{}; ///< When set, the rest is empty.
    Affine toOriginal{};
    cv::Mat1f enhanced{};            ///< Only the classic SOM reads it.
    std::vector<Minutia> minutiae{}; ///< Those within the print's region.
    double ridgeSquareMillimetres = 0;
    bool lightRidges = false;
    std::shared_ptr<const GuidedPrint> guided{};
};

/// The marks are the print's final ones: the machine's, as the examiner corrected them.
[[nodiscard]] PreparedPrint preparePrint(const Analysis& analysis, const Marks& marks);
/// Analyses the print and takes the machine's marks.
[[nodiscard]] PreparedPrint preparePrint(const Print& print, const Progress& progress = {});

[[nodiscard]] Comparison comparePrints(const PreparedPrint& questioned, const PreparedPrint& known,
                                       const CompareOptions& options, const Progress& progress = {});

/// Prepares both prints and compares them.
[[nodiscard]] Comparison comparePrints(const Analysis& questioned, const Marks& questionedMarks, const Analysis& known,
                                       const Marks& knownMarks, const CompareOptions& options,
                                       const Progress& progress = {});

} // namespace ridgemark
