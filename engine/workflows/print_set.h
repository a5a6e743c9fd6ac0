#pragma once

#include "engine/core/print.h"

#include <QStringList>

namespace ridgemark {

/// Image files to evaluate a method on.
struct PrintSet {
    QStringList files;
    std::optional<double> ppi{}; ///< Of them all, when the user states it.

    [[nodiscard]] Print open(std::size_t index) const;
    /// Without their folders.
    [[nodiscard]] QStringList names() const;
};

/// The paths of the images directly in a folder, in the order of their names. Throws Error when there are none.
[[nodiscard]] QStringList imagesIn(const QString& folder);

/// Opens a print at the resolution that the user stated, if any.
[[nodiscard]] Print openPrintAt(const QString& path, std::optional<double> ppi, std::optional<int> index = {});
[[nodiscard]] Print openPrintAt(const std::shared_ptr<const SourceFile>& file, std::optional<double> ppi,
                                std::optional<int> index = {});

} // namespace ridgemark
