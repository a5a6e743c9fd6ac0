#include "engine/core/angles.h"
#include "engine/formats/minutiae/text_forms.h"

#include <QRegularExpression>

namespace ridgemark {
namespace {

const QRegularExpression& xytLine() {
    static const QRegularExpression pattern(
        R"(^\s*(\d{1,6})[ \t]+(\d{1,6})[ \t]+(\d{1,3})(?:[ \t]+(\d{1,3}))?[ \t\r]*(?:\n|$))");
    return pattern;
}

} // namespace

bool looksLikeXyt(const QString& text) {
    return xytLine().match(text).hasMatch();
}

StoredMarks readXyt(const QString& text, std::optional<XytForm> form) {
    StoredMarks stored{.format = "NBIS xyt"};
    std::vector<Minutia>& minutiae = stored.marks.minutiae;
    bool beyondM1 = false;
    for (int number = 1; const QStringView line : qTokenize(text, u'\n')) {
        if (const QRegularExpressionMatch values = xytLine().match(line.toString()); values.hasMatch()) {
            const auto value = [&values](int column) { return values.capturedView(column).toInt(); };
            minutiae.push_back({.position = Point(value(1), value(2)),
                                .angle = 1.0 * value(3),
                                .quality = qualityOfPercent(value(4))});
            beyondM1 = beyondM1 || value(3) > 179;
        } else if (!line.trimmed().isEmpty()) {
            refuse(translatable("Engine", "Line %1 is not three or four whole numbers: x, y, angle and quality."),
                   {std::to_string(number)});
        }
        ++number;
    }
    if (form == XytForm::M1 && beyondM1) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "The file has angles above 179, so it is not in the M1 form.")});
    }
    if (!form && !beyondM1) {
        throw Error(ErrorKind::Usage, {translatable("Engine", "The file could be in NBIS's native form or its M1 form. "
                                                              "Say which (on the command line, with --xyt).")});
    }
    for (Minutia& minutia : minutiae) {
        minutia.angle = form == XytForm::M1 ? angleOfSteps(minutia.angle, 180) : angleOfSteps(minutia.angle + 180, 360);
        minutia.position.y *= form == XytForm::M1 ? 1 : -1;
    }
    stored.origin = form == XytForm::M1 ? RowOrigin::FirstRow : RowOrigin::BelowLastRow;
    return stored;
}

QString writeXyt(const MarksToWrite& source, XytForm form) {
    QString text;
    for (const Minutia& minutia : source.marks.minutiae) {
        const cv::Point pixel = nearestPixel(minutia.position, source.imageSize);
        const bool native = form == XytForm::Native;
        text += QString::asprintf("%d %d %d %d\n", pixel.x, native ? source.imageSize.height - pixel.y : pixel.y,
                                  native ? angleInSteps(minutia.angle + pi, 360) : angleInSteps(minutia.angle, 180),
                                  percentOfQuality(minutia.quality));
    }
    return text;
}

} // namespace ridgemark
