#pragma once

#include "engine/identification/index/index_entry.h"

#include <QByteArray>

#include <opencv2/core/mat.hpp>

#include <optional>

// What a gallery derives from a print. The bytes are the engine's own memory layout: only the same engine reads them.
namespace ridgemark {

/// A digest of the source code that makes features, written by the build.
[[nodiscard]] const char* engineSignature();

struct StoredFeatures {
    QByteArray indexEntry{};
    QByteArray guided{};
    QByteArray thumbnail{}; ///< A PNG.
};

[[nodiscard]] StoredFeatures storeFeatures(const GuidedPrint& print, const cv::Mat1b& workingGrey);

[[nodiscard]] QByteArray thumbnailPng(const cv::Mat1b& grey);

/// Both are empty for bytes that are damaged.
[[nodiscard]] std::optional<IndexEntry> restoreIndexEntry(const QByteArray& bytes);
[[nodiscard]] std::optional<GuidedPrint> restoreGuidedPrint(const QByteArray& bytes);

} // namespace ridgemark
