#include "engine/io/database.h"

#include "engine/core/error.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

namespace ridgemark {
namespace {

/// One page of the least size.
constexpr qint64 smallestDatabaseBytes = 512;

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

} // namespace

Database::Connection::~Connection() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database(QString path, const DatabaseKind& kind, IfAbsent ifAbsent)
    : path_(std::move(path)), kind_(kind), connection_{QUuid::createUuid().toString()} {
    // SQLite takes a very short file for an empty database, and would write over it.
    const QFileInfo file(path_);
    if (file.exists() && (!file.isFile() || (file.size() > 0 && file.size() < smallestDatabaseBytes))) {
        refuse({kind_.otherFile});
    }
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_.name);
    // Both modes still read a file that is write-protected.
    database.setDatabaseName(QUrl::fromLocalFile(file.absoluteFilePath()).toString(QUrl::FullyEncoded) +
                             (ifAbsent == IfAbsent::Create ? "?mode=rwc" : "?mode=rw"));
    database.setConnectOptions("QSQLITE_OPEN_URI");
    if (!database.open()) {
        refuseFault(database.lastError());
    }
    run("PRAGMA trusted_schema = OFF");
    for (const char* pragma : kind_.pragmas) {
        run(pragma);
    }
}

void Database::writeFormat() const {
    run(QStringLiteral("PRAGMA application_id = %1").arg(kind_.applicationId));
    run(QStringLiteral("PRAGMA user_version = %1").arg(kind_.format));
}

void Database::checkFormat() const {
    if (run("PRAGMA application_id").toInt() != kind_.applicationId) {
        refuse({kind_.otherFile});
    }
    if (const int format = run("PRAGMA user_version").toInt(); format > kind_.format) {
        refuse({translatable("Engine", "The file has format %1, and this release reads up to format %2. "
                                       "Open it with a newer Ridgemark."),
                {std::to_string(format), std::to_string(kind_.format)}});
    }
}

void Database::forEachRow(const QString& statement, const QVariantList& values,
                          const std::function<void(const Row&)>& take) const {
    QSqlQuery query(QSqlDatabase::database(connection_.name, false));
    query.setForwardOnly(true);
    if (query.prepare(statement)) {
        for (const QVariant& value : values) {
            query.addBindValue(value);
        }
        query.exec();
        const Row row = [&query](int column) { return query.value(column); };
        while (query.next()) {
            take(row);
        }
    }
    if (query.lastError().isValid()) {
        refuseFault(query.lastError());
    }
}

QVariant Database::run(const QString& statement, const QVariantList& values) const {
    QVariant value;
    forEachRow(statement, values, [&value](const Row& row) { value = row(0); });
    return value;
}

void Database::transact(const std::function<void()>& work) const {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlDatabase::database(connection_.name, false).rollback();
        throw;
    }
}

void Database::refuse(const Message& cause) const {
    throw Error(ErrorKind::File, cause, path_.toStdString());
}

void Database::refuseDamaged() const {
    refuse({translatable("Engine", "The file is damaged. It has been left as it is; restore it from a copy.")});
}

void Database::refuseFault(const QSqlError& error) const {
    switch (static_cast<SqliteResult>(error.nativeErrorCode().toUInt() & 0xFFU)) {
    case SqliteResult::Busy:
        refuse({translatable("Engine", "Another program is using the file. Close it there, and try again.")});
    case SqliteResult::ReadOnly:
        refuse({translatable("Engine", "The file or its folder is read-only.")});
    case SqliteResult::Full:
        refuse({translatable("Engine", "The disk is full.")});
    case SqliteResult::InputOutput:
        refuse({translatable("Engine", "The disk is full, faulty or no longer connected.")});
    case SqliteResult::CannotOpen:
        refuse({translatable("Engine", "The file or its folder has been moved, or there is no permission to use it.")});
    case SqliteResult::NoSuchTable:
    case SqliteResult::Corrupt:
        refuseDamaged();
    case SqliteResult::NotADatabase:
        refuse({kind_.otherFile});
    }
    refuse({translatable("Engine", "The file cannot be used: %1."), {error.databaseText().toStdString()}});
}

} // namespace ridgemark
