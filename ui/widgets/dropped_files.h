#pragma once

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace ridgemark {

/// The paths of those on this computer.
[[nodiscard]] inline QStringList droppedFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            files.push_back(url.toLocalFile());
        }
    }
    return files;
}

} // namespace ridgemark
