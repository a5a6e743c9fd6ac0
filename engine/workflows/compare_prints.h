#pragma once

#include "engine/matching/classic/classic_options.h"
#include "engine/matching/match.h"
#include "engine/workflows/analyse_print.h"

namespace ridgemark {

struct CompareOptions {
    Method method = Method::Classic;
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
};

/// The marks are the print's final ones: the machine's, as the examiner corrected them.
[[nodiscard]] Comparison comparePrints(const Analysis& questioned, const Marks& questionedMarks, const Analysis& known,
                                       const Marks& knownMarks, const CompareOptions& options,
                                       const Progress& progress = {});

} // namespace ridgemark
