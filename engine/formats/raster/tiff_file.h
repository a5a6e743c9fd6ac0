#pragma once

#include "engine/formats/byte_cursor.h"

#include <opencv2/core/mat.hpp>
#include <tiffio.h>

#include <memory>

namespace ridgemark {

/// libtiff, working on memory, with its complaints kept for check().
/// Qt is not used for TIFF because it misreads 16-bit planes and alpha, and passes over damaged JPEG strips.
class TiffFile {
public:
    /// For reading.
    explicit TiffFile(ByteView contents);
    /// For writing.
    TiffFile();
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    [[nodiscard]] TIFF* handle() const { return handle_.get(); }

    /// A single-valued tag of the current page: its value, the standard's default or zero.
    template <typename Value>
    [[nodiscard]] Value field(std::uint32_t tag) const {
        Value value{};
        TIFFGetFieldDefaulted(handle(), tag, &value);
        return value;
    }

    /// Refuses the file, with the cause, if a call failed or pixels were lost.
    void check(bool succeeded) const;

    [[nodiscard]] Bytes finishWriting();

private:
    void open(const char* mode);

    ByteView contents_;
    Bytes written_;
    std::uint64_t position_ = 0;
    bool ranOut_ = false;
    bool lostPixels_ = false;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> handle_{nullptr, TIFFClose};
};

/// The current page, as it is stored, in the form of SourceImage::pixels.
[[nodiscard]] cv::Mat decodeTiffPage(const TiffFile& tiff, cv::Size size);

} // namespace ridgemark
