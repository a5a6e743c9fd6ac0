#include "engine/casework/storage/connection.h"

#include "engine/formats/byte_cursor.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace ridgemark {
namespace {

/// SQLite's primary result codes.
enum class SqliteResult : std::uint8_t {
    NoSuchTable = 1,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
};

[[noreturn]] void refuseFor(const QSqlError& error) {
    switch (static_cast<SqliteResult>(error.nativeErrorCode().toUInt() & 0xFFU)) {
    case SqliteResult::Busy:
        refuse(translatable("Engine", "Another program is using the case. Close it there, and try again."));
    case SqliteResult::ReadOnly:
        refuse(translatable("Engine", "The case or its folder is read-only."));
    case SqliteResult::Full:
        refuse(translatable("Engine", "The disk is full."));
    case SqliteResult::InputOutput:
        refuse(translatable("Engine", "The disk is full, faulty or no longer connected."));
    case SqliteResult::CannotOpen:
        refuse(translatable("Engine", "The case has been moved, or there is no permission to use it."));
    case SqliteResult::NoSuchTable:
    case SqliteResult::Corrupt:
        refuseDamagedCase();
    case SqliteResult::NotADatabase:
        refuseOtherFile();
    }
    refuse(translatable("Engine", "The case cannot be used: %1."), {error.text().toStdString()});
}

} // namespace

CaseConnection::CaseConnection(const QString& path)
    : registration_{QUuid::createUuid().toString()},
      database_(QSqlDatabase::addDatabase("QSQLITE", registration_.name)) {
    // This mode never creates a file, and still reads one that is write-protected.
    database_.setDatabaseName(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded) +
                              "?mode=rw");
    database_.setConnectOptions("QSQLITE_OPEN_URI");
    if (!database_.open()) {
        refuseFor(database_.lastError());
    }
    run("PRAGMA trusted_schema = OFF");
    // A commit then outlasts a power cut, since the folder is flushed too.
    run("PRAGMA synchronous = EXTRA");
}

QSqlQuery CaseConnection::run(const QString& statement, const QVariantList& values) {
    QSqlQuery query(database_);
    query.setForwardOnly(true);
    if (!query.prepare(statement)) {
        refuseFor(query.lastError());
    }
    for (const QVariant& each : values) {
        query.addBindValue(each);
    }
    if (!query.exec()) {
        refuseFor(query.lastError());
    }
    return query;
}

QVariant CaseConnection::value(const QString& statement) {
    QSqlQuery query = run(statement);
    return nextRow(query) ? query.value(0) : QVariant();
}

bool nextRow(QSqlQuery& query) {
    const bool found = query.next();
    if (!found && query.lastError().isValid()) {
        refuseFor(query.lastError());
    }
    return found;
}

void refuseDamagedCase() {
    refuse(translatable("Engine", "The case file is damaged. It has been left as it is; restore it from a copy."));
}

void refuseOtherFile() {
    refuse(translatable("Engine", "This is not a Ridgemark case, or its beginning is damaged."));
}

} // namespace ridgemark
