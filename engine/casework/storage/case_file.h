#pragma once

#include "engine/casework/storage/ledger.h"

#include <QFile>

#include <set>

namespace ridgemark {

inline constexpr QLatin1String caseSuffix("ridgecase");

/// By its name alone.
[[nodiscard]] bool isCasePath(const QString& path);
/// Whether this user may write both to the file and to its folder, where the journal of each write goes.
[[nodiscard]] bool isWritableCase(const QString& path);
/// With any journal.
void removeCase(const QString& path);
/// Deletes the temporary files of programs that were killed while they created a case there. Creating one does this.
void removeUnfinishedCases(const QString& folder);

/// The sole right to write to a case, until it is destroyed or its process ends. Use it from one thread at a time.
/// Its functions throw Error, naming the file and the cause.
class CaseFile {
public:
    /// Writes a whole case, which appears complete or not at all. It never replaces a file.
    static CaseFile create(const QString& path, const Ledger& ledger);
    /// Takes the right to write. Read the case after this, and tell resume what was in it.
    explicit CaseFile(const QString& path);
    void resume(const Ledger& stored);

    /// Adds what the file lacks, in one transaction that is on the disk when this returns. After a failure the file
    /// is as it was, and the next call makes up for it.
    void write(const Ledger& ledger);

    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
    std::unique_ptr<QFile> lock_;
    std::size_t storedRows_ = 0;
    QByteArray storedHead_;
    std::set<QByteArray> storedFiles_;
};

} // namespace ridgemark
