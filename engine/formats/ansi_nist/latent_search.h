#pragma once

#include "engine/formats/minutiae/stored_marks.h"

#include <QDate>

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// What the receiving agency needs to know. The defaults are placeholders, which a real agency will not accept.
struct SearchRequestDetails {
    std::string destinationAgency = "000000000";
    std::string originatingAgency = "000000000";
    std::string transactionNumber = "0000000000";
    std::string attention = "EXAMINER"; ///< Who gets the answer.
    std::string casePrefix = "CASE";
    std::string caseNumber = "0";
    QDate date = QDate::currentDate();
};

/// One of those details and the FBI's rule for it (EBTS 9.1). All are printable ASCII.
struct SearchField {
    std::string SearchRequestDetails::* detail;
    std::size_t shortest;
    std::size_t longest;
    char barred = '\0';

    [[nodiscard]] bool takes(std::string_view value) const;
};

inline constexpr SearchField destinationAgencyField{&SearchRequestDetails::destinationAgency, 9, 9};
inline constexpr SearchField originatingAgencyField{&SearchRequestDetails::originatingAgency, 9, 9};
inline constexpr SearchField transactionNumberField{&SearchRequestDetails::transactionNumber, 10, 40};
inline constexpr SearchField attentionField{&SearchRequestDetails::attention, 3, 30, '.'};
inline constexpr SearchField casePrefixField{&SearchRequestDetails::casePrefix, 1, 24};
inline constexpr SearchField caseNumberField{&SearchRequestDetails::caseNumber, 1, 24};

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
