#pragma once

#include "engine/core/print.h"
#include "engine/formats/byte_cursor.h"

#include <QByteArrayView>
#include <QString>

namespace ridgemark {

/// The whole file, if it is within the limit of 2 GiB. Throws Error, naming the file and the cause.
[[nodiscard]] std::shared_ptr<const SourceFile> readFile(const QString& path);

/// Creates or replaces the file in one step, so that a failure or an interruption leaves what was there.
/// Takes a QByteArray or a vector of bytes. Throws Error, naming the file and the cause.
void writeFile(const QString& path, QByteArrayView contents);

/// Calls parse, and adds the file's name to any Error that it throws.
template <typename Parse>
auto namingFile(const std::string& path, const Parse& parse) {
    try {
        return parse();
    } catch (const Error& error) {
        throw Error(error.kind(), error.cause(), path);
    }
}

} // namespace ridgemark
