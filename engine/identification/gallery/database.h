#pragma once

#include "engine/core/message.h"

#include <QString>
#include <QVariant>

#include <functional>
#include <memory>

class QSqlError;

namespace ridgemark {

/// A connection to an SQLite file, for the thread that made it. It throws Error, naming the file and the cause.
class Database {
public:
    explicit Database(QString path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    using Row = std::function<QVariant(int column)>;

    void forEachRow(const QString& statement, const QVariantList& values,
                    const std::function<void(const Row&)>& take) const;
    /// The first column of the last row; null without one.
    QVariant run(const QString& statement, const QVariantList& values = {}) const;
    /// All of the work's changes, or none.
    void transact(const std::function<void()>& work) const;

    [[noreturn]] void refuse(const Message& cause) const;

private:
    [[noreturn]] void refuseFault(const QSqlError& error) const;

    QString path_;
    QString connection_;
};

} // namespace ridgemark
