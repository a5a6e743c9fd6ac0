#include "engine/workflows/print_set.h"

#include "engine/core/error.h"
#include "engine/formats/extensions.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"

#include <QDir>

namespace ridgemark {

Print PrintSet::open(std::size_t index) const {
    return openPrintAt(files[static_cast<qsizetype>(index)], ppi);
}

QStringList PrintSet::names() const {
    QStringList names;
    for (const QString& file : files) {
        names.append(QFileInfo(file).fileName());
    }
    return names;
}

QStringList imagesIn(const QString& folder) {
    const QDir directory(folder);
    if (folder.isEmpty() || !directory.exists() || !directory.isReadable()) {
        throw Error(ErrorKind::File, {translatable("Engine", "This is not a folder that can be read.")},
                    folder.toStdString());
    }
    QStringList names = directory.entryList(wildcardsOf(imageExtensions()), QDir::Files, QDir::NoSort);
    if (names.isEmpty()) {
        throw Error(ErrorKind::File, {translatable("Engine", "The folder holds no images.")}, folder.toStdString());
    }
    // By code unit, so that the order of the pairs is the same in every locale.
    names.sort();
    for (QString& name : names) {
        name = directory.filePath(name);
    }
    return names;
}

Print openPrintAt(const QString& path, std::optional<double> ppi, std::optional<int> index) {
    return openPrintAt(readFile(path), ppi, index);
}

Print openPrintAt(const std::shared_ptr<const SourceFile>& file, std::optional<double> ppi, std::optional<int> index) {
    Print print = openPrint(file, index);
    if (ppi) {
        print.scale = Scale{*ppi, ScaleSource::Set};
    }
    return print;
}

} // namespace ridgemark
