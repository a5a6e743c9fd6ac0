#include "engine/formats/ansi_nist/latent_search.h"

#include "engine/formats/ansi_nist/records.h"
#include "engine/formats/byte_writer.h"

#include <QString>

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

constexpr int longestEfsSide = 50'000;
constexpr std::size_t mostEfsMinutiae = 999;
constexpr std::size_t mostEfsVertices = 99;
constexpr const char* latentImpression = "4";

using NistFields = std::map<int, std::string>;

std::string joinedBy(char separator, const std::vector<std::string>& parts) {
    std::string joined;
    for (const std::string& part : parts) {
        joined += part + separator;
    }
    joined.resize(std::max<std::size_t>(joined.size(), 1) - 1);
    return joined;
}

std::string nistItems(const std::vector<std::string>& items) {
    return joinedBy(nistItemSeparator, items);
}

/// Empty fields are left out.
void appendTaggedRecord(ByteWriter& file, int type, const NistFields& fields, ByteView data = {}) {
    const auto tag = [type](int field) { return QString::asprintf("%d.%03d:", type, field).toStdString(); };
    std::string text;
    for (const auto& [field, value] : fields) {
        text += value.empty() ? "" : nistFieldSeparator + tag(field) + value;
    }
    text += data.empty() ? "" : nistFieldSeparator + tag(nistDataField);
    // The length counts its own digits.
    const std::size_t rest = tag(1).size() + text.size() + data.size() + 1;
    const std::size_t length = rest + std::to_string(rest + std::to_string(rest).size()).size();
    file.text(tag(1)).text(std::to_string(length)).text(text).bytes(data).u8(nistRecordEnd);
}

std::string checkedDetail(const SearchRequestDetails& details, const SearchField& field) {
    const std::string& value = details.*field.detail;
    insistOn(field.takes(value),
             translatable("Engine", "\"%1\" does not fit its field of the search file, which takes %2 to %3 "
                                    "plain ASCII characters. A name takes no full stop."),
             {value, std::to_string(field.shortest), std::to_string(field.longest)});
    return value;
}

/// The region of interest, in EFS units from the image's corner.
class EfsRegion {
public:
    EfsRegion(const LatentToWrite& latent, int ppi) : unitsPerPixel_(nistUnitsPerInch / ppi) {
        const cv::Point far = toUnits(Point(latent.grey.cols, latent.grey.rows));
        bounds_ = {{}, far};
        for (const Point corner : latent.region) {
            outline_.push_back(nearestPixel(corner * unitsPerPixel_, bounds_.size()));
        }
        for (double tolerance = 1; outline_.size() > mostEfsVertices; tolerance *= 1.5) {
            cv::approxPolyDP(std::vector(outline_), outline_, tolerance, true);
        }
        if (!outline_.empty()) {
            bounds_ = cv::boundingRect(outline_);
        }
        if (std::max(bounds_.br().x, bounds_.br().y) > longestEfsSide) {
            refuse(translatable("Engine", "A search file holds no print with a side above 500 mm."));
        }
    }

    /// Only the marks within it are written.
    template <typename Mark>
    [[nodiscard]] std::vector<Mark> inside(std::vector<Mark> marks) const {
        std::erase_if(marks, [this](const Mark& mark) {
            return outline_.size() >= 3 && cv::pointPolygonTest(outline_, toUnits(mark.position), false) < 0;
        });
        return marks;
    }

    [[nodiscard]] std::string itemsOf(Point position) const {
        const cv::Point point = nearestPixel(toUnits(position) - bounds_.tl(), bounds_.size());
        return nistItems({std::to_string(point.x), std::to_string(point.y)});
    }

    [[nodiscard]] std::string field() const {
        std::vector items{std::to_string(bounds_.width), std::to_string(bounds_.height), std::to_string(bounds_.x),
                          std::to_string(bounds_.y)};
        std::vector<std::string> vertices;
        vertices.reserve(outline_.size());
        for (const cv::Point vertex : outline_) {
            vertices.push_back(
                joinedBy(',', {std::to_string(vertex.x - bounds_.x), std::to_string(vertex.y - bounds_.y)}));
        }
        if (vertices.size() >= 3) {
            items.push_back(joinedBy('-', vertices));
        }
        return nistItems(items);
    }

private:
    [[nodiscard]] cv::Point toUnits(Point position) const { return position * unitsPerPixel_; }

    double unitsPerPixel_;
    cv::Rect bounds_;
    std::vector<cv::Point> outline_;
};

std::string efsPointsField(const std::vector<SingularPoint>& points, const EfsRegion& region) {
    std::vector<std::string> subfields;
    for (const SingularPoint& point : region.inside(points)) {
        subfields.push_back(region.itemsOf(point.position));
    }
    return joinedBy(nistSubfieldSeparator, subfields);
}

NistFields efsFields(const LatentToWrite& latent, int ppi, std::vector<Message>& warnings) {
    const EfsRegion region(latent, ppi);
    const Marks& marks = latent.marked.marks;
    std::vector<std::string> minutiae;
    bool untyped = false;
    for (const Minutia& minutia : bestMinutiae(region.inside(marks.minutiae), mostEfsMinutiae, warnings)) {
        minutiae.push_back(
            nistItems({region.itemsOf(minutia.position), std::to_string(angleInSteps(minutia.angle, 360)),
                       minutia.type == MinutiaType::Bifurcation ? "B" : "E"}));
        untyped = untyped || minutia.type == MinutiaType::Unknown;
    }
    if (minutiae.empty()) {
        refuse(translatable("Engine", "A search file needs minutiae, and the print's region has none."));
    }
    if (untyped) {
        warnings.push_back({translatable("Engine", "Minutiae of unknown type were written as ridge endings.")});
    }
    return {{2, "01"},
            {3, latentImpression},
            {4, "U"},
            {300, region.field()},
            {301, nistItems({"0", "180"})}, // Leaving it out would claim that the print is upright.
            {302, "0"},
            {314, latent.lightRidges ? "N" : ""},
            {315, latent.mirrored ? "L" : ""},
            {320, efsPointsField(marks.cores, region)},
            {321, efsPointsField(marks.deltas, region)},
            {331, joinedBy(nistSubfieldSeparator, minutiae)}};
}

} // namespace

bool SearchField::takes(std::string_view value) const {
    return value.size() >= shortest && value.size() <= longest && std::ranges::all_of(value, [this](char letter) {
               return letter >= ' ' && letter <= '~' && letter != barred;
           });
}

EncodedFile writeLatentSearch(const LatentToWrite& latent, const SearchRequestDetails& details) {
    const int ppi = cvRound(requiredPpi(latent.marked));
    const std::string date = details.date.toString("yyyyMMdd").toStdString();
    const std::string contents = joinedBy(nistSubfieldSeparator, {nistItems({"1", "3"}), nistItems({"2", "00"}),
                                                                  nistItems({"9", "01"}), nistItems({"13", "01"})});
    const cv::Mat1b pixels = latent.grey.isContinuous() ? latent.grey : latent.grey.clone();
    EncodedFile encoded;
    ByteWriter file;
    appendTaggedRecord(file, 1,
                       {{2, "0500"},
                        {3, contents},
                        {4, "LFFS"},
                        {5, date},
                        {7, checkedDetail(details, destinationAgencyField)},
                        {8, checkedDetail(details, originatingAgencyField)},
                        {9, checkedDetail(details, transactionNumberField)},
                        {11, "00.00"},
                        {12, "00.00"},
                        {13, nistItems({"NORAM", ""})}});
    appendTaggedRecord(
        file, 2,
        {{2, "00"},
         {6, checkedDetail(details, attentionField)},
         {10, nistItems({checkedDetail(details, casePrefixField), checkedDetail(details, caseNumberField)})},
         {11, "01"},  // The case's extension.
         {76, "3"}}); // The lowest priority.
    appendTaggedRecord(file, 9, efsFields(latent, ppi, encoded.warnings));
    appendTaggedRecord(file, 13,
                       {{2, "01"},
                        {3, latentImpression},
                        {4, details.originatingAgency},
                        {5, date},
                        {6, std::to_string(pixels.cols)},
                        {7, std::to_string(pixels.rows)},
                        {8, "1"}, // Pixels per inch.
                        {9, std::to_string(ppi)},
                        {10, std::to_string(ppi)},
                        {11, "NONE"},
                        {12, "8"},
                        {13, "0"}}, // An unknown finger.
                       {pixels.data, pixels.total()});
    encoded.bytes = file.finish();
    return encoded;
}

} // namespace ridgemark
