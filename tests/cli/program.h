#pragma once

#include <QJsonObject>
#include <QProcess>

namespace ridgemark::testing {

struct Outcome {
    int status = -1; ///< Stays -1 when the program did not exit by itself.
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonObject json() const;
};

/// Starts the built program in a folder, with no display. Arguments such as LANG=de at the front set variables.
void startProgram(QProcess& process, const QString& folder, const QStringList& arguments);
[[nodiscard]] Outcome runProgram(const QString& folder, const QStringList& arguments);

/// Empty when there is no such file.
[[nodiscard]] QByteArray contentsOf(const QString& path);

} // namespace ridgemark::testing
