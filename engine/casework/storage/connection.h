#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

namespace ridgemark {

/// The SQLite application_id of a case: "Rdgc".
inline constexpr int caseApplicationId = 0x52646763;
/// The user_version that this release writes. It reads every format up to it.
inline constexpr int caseFormat = 1;

/// A connection to a file that exists. One is made for each reading or writing, so any thread can do either.
/// Closing it rolls back what was not committed. Failures throw Error with the cause, but not the file's name.
class CaseConnection {
public:
    explicit CaseConnection(const QString& path);

    /// The query must go before the connection does.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row.
    [[nodiscard]] QVariant value(const QString& statement);

private:
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    Registration registration_;
    QSqlDatabase database_;
};

/// Moves to the next row. Unlike QSqlQuery::next, it does not take a failure for the end.
[[nodiscard]] bool nextRow(QSqlQuery& query);

[[noreturn]] void refuseDamagedCase();
[[noreturn]] void refuseOtherFile();

} // namespace ridgemark
