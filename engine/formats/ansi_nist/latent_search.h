#pragma once

#include "engine/formats/minutiae/stored_marks.h"

#include <QDate>

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// What the receiving agency needs to know. The lengths are the FBI's (EBTS 9.1), and all is printable ASCII.
/// The defaults are placeholders, which a real agency will not accept.
struct SearchRequestDetails {
    std::string destinationAgency = "000000000";  ///< 9 characters.
    std::string originatingAgency = "000000000";  ///< 9 characters.
    std::string transactionNumber = "0000000000"; ///< 10 to 40.
    std::string attention = "EXAMINER";           ///< Who gets the answer: 3 to 30, with no full stop.
    std::string casePrefix = "CASE";              ///< 1 to 24.
    std::string caseNumber = "0";                 ///< 1 to 24.
    QDate date = QDate::currentDate();
};

/// A marked print, in its original frame.
struct LatentToWrite {
    MarksToWrite marked{};
    cv::Mat1b grey{};
    Polygon region{}; ///< Empty for the whole image.
    bool lightRidges = false;
    bool mirrored = false;
};

/// A latent feature search (LFFS): the uncompressed image as Type-13, and its marks as Type-9 with the Extended
/// Feature Set.
[[nodiscard]] EncodedFile writeLatentSearch(const LatentToWrite& latent, const SearchRequestDetails& details);

} // namespace ridgemark
