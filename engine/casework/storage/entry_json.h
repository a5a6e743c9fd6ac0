#pragma once

#include "engine/casework/examination/case.h"

#include <QByteArray>

#include <functional>

namespace ridgemark {

/// Where the window was left. It is no part of the record.
struct CaseView {
    std::optional<PrintId> questioned{};
    std::optional<PrintId> known{};
    CompareOptions options{};

    bool operator==(const CaseView&) const = default;
};

/// Takes a file that an entry refers to, and gives its SHA-256.
using FileKeeper = std::function<QByteArray(const std::shared_ptr<const SourceFile>&)>;

/// Gives the files and images that an entry refers to.
struct FileFinder {
    std::function<std::shared_ptr<const SourceFile>(const QByteArray& sha256, const std::string& path)> file{};
    std::function<std::shared_ptr<const SourceImage>(const std::shared_ptr<const SourceFile>&, int index)> image{};
};

[[nodiscard]] QByteArray encodeEntry(const Entry& entry, const FileKeeper& keep);
[[nodiscard]] QByteArray encodeView(const CaseView& view);

// These throw Error for text that is not of the format.
[[nodiscard]] Entry decodeEntry(const QByteArray& json, const FileFinder& find);
[[nodiscard]] CaseView decodeView(const QByteArray& json);

} // namespace ridgemark
