#include "engine/identification/gallery/database.h"

#include "engine/core/error.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace ridgemark {

Database::Database(QString path) : path_(std::move(path)), connection_(QUuid::createUuid().toString()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    // An absolute path is never one of SQLite's special names.
    database.setDatabaseName(QFileInfo(path_).absoluteFilePath());
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
}

Database::~Database() {
    QSqlDatabase::removeDatabase(connection_);
}

void Database::forEachRow(const QString& statement, const QVariantList& values,
                          const std::function<void(const Row&)>& take) const {
    QSqlDatabase database = QSqlDatabase::database(connection_, false);
    if (!database.isOpen() && !database.open()) {
        refuseFault(database.lastError());
    }
    QSqlQuery query(database);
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
        QSqlDatabase::database(connection_, false).rollback();
        throw;
    }
}

void Database::refuse(const Message& cause) const {
    throw Error(ErrorKind::File, cause, path_.toStdString());
}

void Database::refuseFault(const QSqlError& error) const {
    refuse(Message{translatable("Engine", "The gallery cannot be used: %1."), {error.databaseText().toStdString()}});
}

} // namespace ridgemark
