#include "engine/casework/print_wording.h"

#include "engine/core/angles.h"

#include <QCoreApplication>

namespace ridgemark {
namespace {

struct PrintText {
    Q_DECLARE_TR_FUNCTIONS(PrintText)

public:
    QString operator()(const ChooseChannel& step) const {
        return tr("Channel: %1").arg(channelNames().at(static_cast<int>(step.channel)));
    }
    QString operator()(const Levels& step) const {
        return tr("Levels: %L1–%L2, γ %L3")
            .arg(qRound(255 * step.black))
            .arg(qRound(255 * step.white))
            .arg(step.gamma, 0, 'f', 2);
    }
    QString operator()(const LocalContrast& step) const {
        return tr("Local contrast: %L1%").arg(qRound(100 * step.strength));
    }
    QString operator()(const Invert& /*step*/) const { return tr("Invert"); }
    QString operator()(const Rotate& step) const { return tr("Rotate: %L1°").arg(degrees(step.angle), 0, 'f', 1); }
    QString operator()(const Mirror& /*step*/) const { return tr("Mirror"); }
};

} // namespace

QString adjustmentText(const Adjustment& adjustment) {
    return std::visit(PrintText{}, adjustment);
}

QString minutiaText(const Minutia& minutia) {
    const QStringList forms{PrintText::tr("minutia at %1, %2"), PrintText::tr("ending at %1, %2"),
                            PrintText::tr("bifurcation at %1, %2")};
    const QString text =
        forms.at(static_cast<int>(minutia.type)).arg(qRound(minutia.position.x)).arg(qRound(minutia.position.y));
    return minutia.confidence == Confidence::Unstated
               ? text
               : QStringLiteral("%1 (%2)").arg(text, confidenceNames().at(static_cast<int>(minutia.confidence)));
}

QStringList channelNames() {
    return {PrintText::tr("Luminance"), PrintText::tr("Red"), PrintText::tr("Green"), PrintText::tr("Blue")};
}

QStringList confidenceNames() {
    return {PrintText::tr("Not graded"), PrintText::tr("Green"), PrintText::tr("Yellow"), PrintText::tr("Red"),
            PrintText::tr("Orange")};
}

} // namespace ridgemark
