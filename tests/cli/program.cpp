#include "tests/cli/program.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ridgemark::testing {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(output).object();
}

void startProgram(QProcess& process, const QString& folder, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    qsizetype first = 0;
    for (; arguments.value(first).contains(QRegularExpression("^[A-Z_]+=")); ++first) {
        environment.insert(arguments[first].section(u'=', 0, 0), arguments[first].section(u'=', 1));
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(QCoreApplication::applicationDirPath() + "/ridgemark", arguments.mid(first));
}

Outcome runProgram(const QString& folder, const QStringList& arguments) {
    constexpr int patienceMilliseconds = 300'000;
    QProcess process;
    startProgram(process, folder, arguments);
    const bool exited = process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace ridgemark::testing
