#include "engine/workflows/wording/enrolment_text.h"

#include "engine/io/message_text.h"

#include <QCoreApplication>

namespace ridgemark {
namespace {

struct EnrolText {
    Q_DECLARE_TR_FUNCTIONS(EnrolText)
};

} // namespace

QString summaryOf(const Enrolment& enrolment) {
    QStringList parts{EnrolText::tr("Added: %L1.").arg(enrolment.added)};
    const auto mention = [&](const QString& text, std::size_t count) {
        if (count > 0) {
            parts.append(text.arg(count));
        }
    };
    mention(EnrolText::tr("Already enrolled: %L1."), enrolment.alreadyEnrolled);
    mention(EnrolText::tr("Cannot be assessed: %L1."), enrolment.cannotAssess.size());
    mention(EnrolText::tr("Cannot be read: %L1."), enrolment.unreadable.size());
    return parts.join(' ');
}

QStringList remarksOn(const Enrolment& enrolment) {
    QStringList lines;
    for (const auto& [name, reason] : enrolment.cannotAssess) {
        lines.append(EnrolText::tr("Cannot assess %1. %2").arg(name, describe(reason)));
    }
    for (const auto& [name, reason] : enrolment.enrolledUnderOtherLabel) {
        lines.append(name + ": " + describe(reason));
    }
    return lines;
}

} // namespace ridgemark
