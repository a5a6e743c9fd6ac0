#pragma once

#include <QByteArrayView>
#include <QStringList>

namespace ridgemark {

struct EncodedFile;

/// The one way that commands write files. Its functions throw Error, naming the file and the cause.
class OutputFiles {
public:
    /// Inputs are never written to. Other files that exist are replaced only when forced.
    OutputFiles(QStringList inputs, bool force) : inputs_(std::move(inputs)), force_(force) {}

    /// Refuses now what write would refuse, so that no work is wasted. An empty path is an output not asked for.
    void check(const QString& path) const;
    /// Creates the folder if need be, and checks each name in it.
    void prepareFolder(const QString& folder, const QStringList& names) const;
    /// All or nothing, even when the program is interrupted.
    void write(const QString& path, QByteArrayView bytes) const;
    /// The same, and prints its warnings.
    void write(const QString& path, const EncodedFile& file) const;

private:
    QStringList inputs_;
    bool force_;
};

} // namespace ridgemark
