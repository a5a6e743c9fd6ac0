#include "app/output/output_files.h"

#include "app/output/console.h"
#include "engine/core/error.h"
#include "engine/formats/minutiae/stored_marks.h"
#include "engine/io/files.h"
#include "engine/io/message_text.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace ridgemark {
namespace {

[[noreturn]] void refuseFile(const QString& path, Message cause) {
    throw Error(ErrorKind::File, std::move(cause), path.toStdString());
}

} // namespace

void OutputFiles::check(const QString& path) const {
    if (path.isEmpty()) {
        return;
    }
    const QFileInfo target(path);
    if (!target.exists()) {
        if (const QFileInfo folder(target.absolutePath()); !folder.isDir() || !folder.isWritable()) {
            refuseFile(path, {translatable("Engine", "Its folder does not exist or cannot be written to.")});
        }
        return;
    }
    const auto isTarget = [&](const QString& input) {
        std::error_code missing;
        return std::filesystem::equivalent(input.toStdString(), path.toStdString(), missing);
    };
    if (std::ranges::any_of(inputs_, isTarget)) {
        refuseFile(path, {translatable("Engine", "This is an input, and inputs are never written to.")});
    }
    if (!target.isFile()) {
        refuseFile(path, {translatable("Engine", "This is not an ordinary file.")});
    }
    if (!force_) {
        refuseFile(path, {translatable("Engine", "The file exists. Use --force to replace it.")});
    }
}

void OutputFiles::prepareFolder(const QString& folder, const QStringList& names) const {
    std::error_code failure;
    std::filesystem::create_directories(folder.toStdString(), failure);
    if (failure) {
        refuseFile(folder, {translatable("Engine", "The folder cannot be created: %1"), {failure.message()}});
    }
    for (const QString& name : names) {
        check(QDir(folder).filePath(name));
    }
}

void OutputFiles::write(const QString& path, QByteArrayView bytes) const {
    check(path);
    writeFile(path, bytes);
}

void OutputFiles::write(const QString& path, const EncodedFile& file) const {
    write(path, file.bytes);
    for (const Message& warning : file.warnings) {
        printWarning(describe(warning));
    }
}

} // namespace ridgemark
