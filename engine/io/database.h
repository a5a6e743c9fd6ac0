#pragma once

#include "engine/core/message.h"

#include <QString>
#include <QVariant>

#include <functional>
#include <span>

class QSqlError;

namespace ridgemark {

/// What tells one of our SQLite files from another, and how it is to be used.
struct DatabaseKind {
    int applicationId = 0;
    int format = 0;                         ///< The user_version that this release writes. It reads every one up to it.
    const char* otherFile = "";             ///< The refusal of a file that is not of this kind.
    std::span<const char* const> pragmas{}; ///< Run on every connection.
};

enum class IfAbsent : std::uint8_t { Refuse, Create };

/// A connection to an SQLite file, for the thread that made it. Closing it rolls back what was not committed.
/// It throws Error, naming the file and the cause.
class Database {
public:
    Database(QString path, const DatabaseKind& kind, IfAbsent ifAbsent = IfAbsent::Refuse);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Marks a new file as being of its kind and format.
    void writeFormat() const;
    /// Refuses a file of another kind, or of a newer format.
    void checkFormat() const;

    using Row = std::function<QVariant(int column)>;

    void forEachRow(const QString& statement, const QVariantList& values,
                    const std::function<void(const Row&)>& take) const;
    /// The first column of the last row; null without one.
    QVariant run(const QString& statement, const QVariantList& values = {}) const;
    /// All of the work's changes, or none.
    void transact(const std::function<void()>& work) const;

    [[noreturn]] void refuse(const Message& cause) const;
    [[noreturn]] void refuseDamaged() const;

private:
    /// A member, so that Qt forgets the connection even when the constructor throws.
    struct Connection {
        QString name;
        ~Connection();
    };

    [[noreturn]] void refuseFault(const QSqlError& error) const;

    QString path_;
    DatabaseKind kind_;
    Connection connection_;
};

} // namespace ridgemark
