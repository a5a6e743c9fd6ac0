#pragma once

#include "engine/core/error.h"
#include "engine/core/print.h"

#include <QByteArrayView>
#include <QString>

class QFileDevice;

namespace ridgemark {

/// The whole file, if it is within the limit of 2 GiB. Throws Error, naming the file and the cause.
[[nodiscard]] std::shared_ptr<const SourceFile> readFile(const QString& path);

/// Creates or replaces the file in one step, so that a failure or an interruption leaves what was there.
/// Takes a QByteArray or a vector of bytes. Throws Error, naming the file and the cause.
void writeFile(const QString& path, QByteArrayView contents);

/// Gives the reason why this file could not be opened, written or renamed.
[[noreturn]] void refuseWriting(const QFileDevice& file);

} // namespace ridgemark
