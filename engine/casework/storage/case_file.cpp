#include "engine/casework/storage/case_file.h"

#include "engine/casework/storage/case_database.h"
#include "engine/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace ridgemark {
namespace {

/// SQLite holds at most a gigabyte in one value.
constexpr qsizetype filePartBytes = qsizetype{64} << 20U;
/// Far from the bytes that SQLite locks or stores, so that other programs can still read the case.
constexpr off_t writerLockOffset = off_t{1} << 48U;
constexpr QLatin1String partialSuffix(".ridgecase-partial");

void createTables(const Database& database) {
    database.writeFormat();
    database.run("CREATE TABLE history (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, hash TEXT NOT NULL)");
    database.run("CREATE TABLE files (sha256 TEXT NOT NULL, part INTEGER NOT NULL, path TEXT NOT NULL, "
                 "bytes BLOB NOT NULL, PRIMARY KEY (sha256, part))");
    database.run("CREATE TABLE state (head TEXT NOT NULL, view TEXT NOT NULL)");
    database.run("INSERT INTO state VALUES ('', '')");
    for (const char* table : {"history", "files"}) {
        for (const char* change : {"update", "delete"}) {
            database.run(QStringLiteral("CREATE TRIGGER no_%2_%1 BEFORE %2 ON %1 "
                                        "BEGIN SELECT RAISE(ABORT, 'A case is append-only'); END")
                             .arg(table, change));
        }
    }
}

void createEmptyCase(const QString& path) {
    const Database database(path, caseDatabase);
    database.transact([&] { createTables(database); });
}

void insertFile(const Database& database, const QByteArray& digest, const SourceFile& file) {
    const QByteArrayView bytes(file.bytes);
    for (qsizetype start = 0; start < bytes.size(); start += filePartBytes) {
        const QByteArrayView part = bytes.sliced(start, std::min(filePartBytes, bytes.size() - start));
        database.run("INSERT INTO files VALUES (?, ?, coalesce(?, ''), ?)",
                     {QString::fromLatin1(digest), static_cast<int>(start / filePartBytes),
                      QString::fromStdString(file.path), QByteArray::fromRawData(part.data(), part.size())});
    }
}

void flushFolder(const QString& folder) {
    const int descriptor = open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

} // namespace

bool isCasePath(const QString& path) {
    return QFileInfo(path).suffix().compare(caseSuffix, Qt::CaseInsensitive) == 0;
}

bool isWritableCase(const QString& path) {
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    return file.isWritable() && QFileInfo(file.path()).isWritable();
}

void removeCase(const QString& path) {
    QFile::remove(path + "-journal");
    QFile::remove(path);
}

void removeUnfinishedCases(const QString& folder) {
    for (const QFileInfo& partial : QDir(folder).entryInfoList({u'*' + QString(partialSuffix)}, QDir::Files)) {
        try {
            removeCase(CaseFile(partial.filePath()).path());
        } catch (const Error&) {
            continue; // It is still being written.
        }
    }
}

CaseFile CaseFile::create(const QString& path, const Ledger& ledger) {
    return namingFile(path.toStdString(), [&] {
        const QFileInfo target(path);
        if (target.exists()) {
            refuse(translatable("Engine", "The file exists, and a case never replaces one. Choose another name."));
        }
        removeUnfinishedCases(target.path());
        const QString partialPath = target.dir().filePath(QUuid::createUuid().toString(QUuid::Id128) + partialSuffix);
        const auto tidy = qScopeGuard([&] { removeCase(partialPath); });
        QFile partial(partialPath);
        if (!partial.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
            refuseWriting(partial);
        }
        partial.close();
        CaseFile file(partialPath);
        createEmptyCase(partialPath);
        file.write(ledger);
        // SQLite would play a journal left by an earlier file of this name into the new one.
        QFile::remove(path + "-journal");
        if (!partial.rename(path)) {
            refuseWriting(partial);
        }
        flushFolder(target.absolutePath());
        file.path_ = path;
        return file;
    });
}

CaseFile::CaseFile(const QString& path) : path_(path), lock_(std::make_unique<QFile>(path)) {
    namingFile(path.toStdString(), [this] {
        if (!lock_->open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
            refuseWriting(*lock_);
        }
        struct flock range{};
        range.l_type = F_WRLCK;
        range.l_whence = SEEK_SET;
        range.l_start = writerLockOffset;
        range.l_len = 1;
        if (fcntl(lock_->handle(), F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES)) {
            refuse(translatable("Engine", "The case is open in another window or program. Close it there first."));
        }
    });
}

void CaseFile::resume(const Ledger& stored) {
    storedRows_ = stored.rows.size();
    storedHead_ = stored.head();
    for (const auto& [digest, file] : stored.files) {
        storedFiles_.insert(digest);
    }
}

void CaseFile::write(const Ledger& ledger) {
    const Database database(path_, caseDatabase);
    database.transact([&] {
        if (database.run("SELECT head FROM state").toByteArray() != storedHead_) {
            database.refuse({translatable("Engine", "Another program has changed the case since it was opened.")});
        }
        for (const auto& [digest, file] : ledger.files) {
            if (!storedFiles_.contains(digest)) {
                insertFile(database, digest, *file);
            }
        }
        for (const auto& [number, entry, hash] : std::span(ledger.rows).subspan(storedRows_)) {
            database.run("INSERT INTO history VALUES (?, ?, ?)",
                         {qint64{number}, QString::fromUtf8(entry), QString::fromLatin1(hash)});
        }
        database.run("UPDATE state SET head = coalesce(?, ''), view = ?",
                     {QString::fromLatin1(ledger.head()), QString::fromUtf8(encodeView(ledger.view))});
    });
    resume(ledger);
}

} // namespace ridgemark
