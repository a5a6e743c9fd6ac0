#pragma once

#include <QStringList>

// What files that openPrint reads are usually called. It goes by their contents, so these only serve to list them.
namespace ridgemark {

[[nodiscard]] inline QStringList imageExtensions() {
    return {"tif", "tiff", "png", "jpg", "jpeg", "jp2", "j2k", "bmp", "pgm", "ppm", "pbm", "webp", "wsq"};
}

/// Of ANSI/NIST transactions, which may hold a whole card.
[[nodiscard]] inline QStringList transactionExtensions() {
    return {"an2", "an2k", "eft", "nist"};
}

/// Of a transaction that holds a latent mark.
inline constexpr const char* latentSearchExtension = "lffs";

/// As in "*.tif".
[[nodiscard]] inline QStringList wildcardsOf(QStringList extensions) {
    for (QString& extension : extensions) {
        extension.prepend("*.");
    }
    return extensions;
}

} // namespace ridgemark
