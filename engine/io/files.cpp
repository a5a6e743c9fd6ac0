#include "engine/io/files.h"

#include "engine/core/deferred_interrupts.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace ridgemark {
namespace {

constexpr qint64 maximumFileBytes = qint64{2} << 30U;

Bytes contentsOf(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        refuse(translatable("Engine", "There is no such file."));
    }
    if (!info.isFile()) {
        refuse(translatable("Engine", "This is a folder or a device, not a file."));
    }
    if (info.size() > maximumFileBytes) {
        refuse(translatable("Engine", "The file is larger than the limit of 2 GiB."));
    }
    QFile file(path);
    Bytes bytes(static_cast<std::size_t>(info.size()));
    if (!file.open(QIODevice::ReadOnly) ||
        file.read(reinterpret_cast<char*>(bytes.data()), info.size()) != info.size()) {
        refuse(translatable("Engine", "The file cannot be read: %1."), {file.errorString().toStdString()});
    }
    return bytes;
}

} // namespace

std::shared_ptr<const SourceFile> readFile(const QString& path) {
    const std::string name = path.toStdString();
    return std::make_shared<const SourceFile>(SourceFile{name, namingFile(name, [&] { return contentsOf(path); })});
}

void writeFile(const QString& path, QByteArrayView contents) {
    const DeferredInterrupts deferred;
    QSaveFile file(path);
    // Unbuffered, because commit overlooks a failure to write what was buffered.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(contents.data(), contents.size()) != contents.size() || !file.commit()) {
        refuseWriting(file);
    }
}

void refuseWriting(const QFileDevice& file) {
    throw Error(ErrorKind::File,
                {translatable("Engine", "The file cannot be written: %1."), {file.errorString().toStdString()}},
                file.fileName().toStdString());
}

} // namespace ridgemark
