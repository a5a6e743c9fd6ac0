#include "engine/io/message_text.h"

#include <QCoreApplication>

namespace ridgemark {

QString describe(const Message& message) {
    return QString::fromStdString(message.fill(QCoreApplication::translate("Engine", message.text).toStdString()));
}

QString describe(const Error& error) {
    if (error.file().empty()) {
        return describe(error.cause());
    }
    return QCoreApplication::translate("Engine", "%1: %2")
        .arg(QString::fromStdString(error.file()), describe(error.cause()));
}

QString describeKept(const QString& english) {
    return QCoreApplication::translate("Engine", qUtf8Printable(english));
}

} // namespace ridgemark
