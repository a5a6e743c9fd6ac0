#include "engine/formats/raster/tiff_file.h"

#include "engine/formats/stored_image.h"

#include <cstdio>

namespace ridgemark {

TiffFile::TiffFile(ByteView contents) : contents_(contents) {
    open("rm");
}

TiffFile::TiffFile() {
    open("w");
}

void TiffFile::open(const char* mode) {
    const auto read = [](thandle_t self, void* buffer, tmsize_t wanted) -> tmsize_t {
        auto& file = *static_cast<TiffFile*>(self);
        const ByteView rest = file.contents_.subspan(std::min<std::uint64_t>(file.position_, file.contents_.size()));
        const tmsize_t count = std::min<tmsize_t>(wanted, std::ssize(rest));
        std::copy_n(rest.begin(), count, static_cast<std::uint8_t*>(buffer));
        file.position_ += count;
        file.ranOut_ |= count < wanted;
        return count;
    };
    const auto write = [](thandle_t self, void* buffer, tmsize_t count) -> tmsize_t {
        auto& file = *static_cast<TiffFile*>(self);
        file.written_.resize(std::max<std::uint64_t>(file.written_.size(), file.position_ + count));
        std::copy_n(static_cast<const std::uint8_t*>(buffer), count, file.written_.data() + file.position_);
        file.position_ += count;
        file.contents_ = file.written_;
        return count;
    };
    const auto seek = [](thandle_t self, toff_t offset, int whence) -> toff_t {
        auto& file = *static_cast<TiffFile*>(self);
        const std::uint64_t base = whence == SEEK_END ? file.contents_.size() : file.position_;
        return file.position_ = whence == SEEK_SET ? offset : base + offset;
    };
    const auto size = [](thandle_t self) -> toff_t { return static_cast<TiffFile*>(self)->contents_.size(); };
    const auto close = [](thandle_t) { return 0; };
    // Most complaints are about private tags. libjpeg's mean that it made up pixels.
    const auto complain = [](TIFF*, void* self, const char* module, const char*, va_list) {
        static_cast<TiffFile*>(self)->lostPixels_ |= module != nullptr && std::string_view(module) == "JPEGLib";
        return 1;
    };

    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), complain, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), complain, this);
    handle_.reset(TIFFClientOpenExt("", mode, this, read, write, seek, close, size, nullptr, nullptr, options.get()));
    check(handle_ != nullptr);
}

void TiffFile::check(bool succeeded) const {
    if (!succeeded && ranOut_) {
        refuseCutShort();
    }
    if (!succeeded || lostPixels_) {
        refuseDamaged("TIFF");
    }
}

Bytes TiffFile::finishWriting() {
    check(TIFFFlush(handle()) == 1);
    handle_.reset();
    return std::move(written_);
}

} // namespace ridgemark
