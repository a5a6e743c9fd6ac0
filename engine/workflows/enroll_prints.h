#pragma once

#include "engine/core/error.h"
#include "engine/identification/gallery/gallery.h"

#include <QStringList>

namespace ridgemark {

struct EnrollOptions {
    QString label{};             ///< For every print; when empty, each file's name up to its last underscore.
    std::optional<double> ppi{}; ///< Of them all, when the user states it.
    unsigned threads = 0;        ///< 0: one per core.
};

/// Why a readable image was left out.
struct SkippedPrint {
    QString name; ///< The file, and the image within it if it has several.
    Message reason;
};

struct Enrolment {
    std::size_t added = 0;
    std::size_t alreadyEnrolled = 0;
    std::vector<SkippedPrint> cannotAssess{};
    std::vector<SkippedPrint> enrolledUnderOtherLabel{}; ///< These are among those already enrolled.
    std::vector<Error> unreadable{};
};

/// Enrolls every image of the files, and of those in and below the folders. It saves as it goes, so that calling it
/// again resumes after a stop.
[[nodiscard]] Enrolment enrollPrints(Gallery& gallery, const QStringList& paths, const EnrollOptions& options,
                                     const Progress& progress = {});

/// Makes again, from the originals, the features that another engine made. It too saves as it goes.
void updateFeatures(Gallery& gallery, unsigned threads, const Progress& progress = {});

} // namespace ridgemark
