#include "engine/core/angles.h"
#include "engine/formats/minutiae/text_forms.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace ridgemark {
namespace {

/// Takes one row from the front of the text. A quoted cell may hold the separator, quotes and line breaks.
QStringList takeCsvRow(QStringView& text, QChar separator) {
    QStringList cells{QString()};
    bool quoted = false;
    qsizetype at = 0;
    for (; at < text.size() && (quoted || text[at] != u'\n'); ++at) {
        if (text[at] == u'"' && (quoted || cells.back().isEmpty() || text[at - 1] == u'"')) {
            quoted = !quoted;
        } else if (text[at] == separator && !quoted) {
            cells.emplace_back();
        } else if (!cells.back().isEmpty() || !text[at].isSpace()) {
            cells.back() += text[at];
        }
    }
    if (quoted) {
        refuse(translatable("Engine", "A quotation mark is never closed."));
    }
    text = text.mid(std::min(at + 1, text.size()));
    for (QString& cell : cells) {
        cell = cell.trimmed();
    }
    return cells;
}

class CsvRow {
public:
    CsvRow(const QStringList& header, QStringList cells, qsizetype line, QChar separator)
        : header_(header), cells_(std::move(cells)), line_(line), separator_(separator) {}

    [[nodiscard]] QString text(const char* column) const { return cells_.value(header_.indexOf(column)); }

    [[nodiscard]] double number(const char* column) const {
        static const QRegularExpression unit(QStringLiteral(R"(\s*[°%]$)"));
        static const QRegularExpression thousands(R"(^[1-9]\d?[.,]\d{3}$)");
        QString digits = text(column).remove(unit).replace(u'−', u'-');
        // Where semicolons part the cells, the comma is the decimal mark. Only positions reach the thousands.
        const bool isPosition = std::string_view(column).size() == 1;
        if (isPosition && digits.contains(separator_ == u';' ? u'.' : u',') && thousands.match(digits).hasMatch()) {
            refuseCell(translatable("Engine", "Line %1: %2 is \"%3\", which may or may not mean thousands. Save the "
                                              "numbers without a thousands separator."),
                       column);
        }
        bool valid = false;
        const double value = digits.replace(u',', u'.').toDouble(&valid);
        if (!valid || !std::isfinite(value) || std::abs(value) > 1e6) {
            refuseCell(translatable("Engine", "Line %1: %2 is \"%3\", which is not a number in range."), column);
        }
        return value;
    }

    [[noreturn]] void refuseCell(const char* cause, const char* column) const {
        static const QRegularExpression control(R"(\p{C})");
        refuse(cause, {std::to_string(line_), column, text(column).left(40).replace(control, "?").toStdString()});
    }

private:
    const QStringList& header_;
    QStringList cells_;
    qsizetype line_;
    QChar separator_;
};

void addCsvMark(const CsvRow& row, Marks& marks) {
    const Point position{row.number("x"), row.number("y")};
    const QString word = row.text("type").toLower();
    if (word == "core" || word == "delta") {
        (word == "core" ? marks.cores : marks.deltas).push_back({.position = position});
        return;
    }
    const std::optional<MinutiaType> type = minutiaTypeNamed(word);
    if (!type) {
        row.refuseCell(
            translatable("Engine", "Line %1: %2 is \"%3\", and not ending, bifurcation, unknown, core or delta."),
            "type");
    }
    const double quality = row.text("quality").isEmpty() ? 100 : row.number("quality");
    if (quality < 0 || quality > 100) {
        row.refuseCell(translatable("Engine", "Line %1: %2 is \"%3\", and not from 0 to 100."), "quality");
    }
    marks.minutiae.push_back({.position = position,
                              .angle = angleOfSteps(row.number("angle"), 360),
                              .type = *type,
                              .quality = quality / 100});
}

/// Lower case, and without a unit, as in "Angle (deg)".
QStringList csvColumnNames(QStringView line, QChar separator) {
    static const QRegularExpression decoration(QStringLiteral(R"("|\((px|pixels|deg|degrees|°|%)\))"));
    QStringList names = line.toString().toLower().remove(decoration).split(separator);
    for (QString& name : names) {
        name = name.trimmed();
    }
    return names;
}

Marks readCsvRows(QStringView rows, const QStringList& header, qsizetype line, QChar separator) {
    for (const char* column : {"x", "y", "angle", "type", "quality"}) {
        if (header.count(column) > 1) {
            refuse(translatable("Engine", "Two columns are named \"%1\"."), {column});
        }
    }
    Marks marks;
    while (!rows.isEmpty()) {
        const QStringView before = rows;
        const QStringList cells = takeCsvRow(rows, separator);
        if (!cells.mid(header.size()).join("").isEmpty()) {
            refuse(translatable("Engine", "Line %1 has more cells than the header has columns."),
                   {std::to_string(line)});
        }
        if (!cells.join("").isEmpty()) {
            addCsvMark(CsvRow(header, cells, line, separator), marks);
        }
        line += before.chopped(rows.size()).count(u'\n');
    }
    return marks;
}

} // namespace

std::optional<StoredMarks> readMarksCsv(const QString& text) {
    constexpr qsizetype mostTitleLines = 100;
    QStringView rest = text;
    for (qsizetype line = 1; line <= mostTitleLines && !rest.isEmpty(); ++line) {
        const qsizetype end = rest.indexOf(u'\n');
        const QStringView candidate = end < 0 ? rest : rest.first(end + 1);
        rest = rest.sliced(candidate.size());
        for (const QChar separator : {u',', u';', u'\t', u'|'}) {
            const QStringList header = csvColumnNames(candidate, separator);
            if (header.contains("x") && header.contains("y") && header.contains("angle")) {
                return StoredMarks{.marks = readCsvRows(rest, header, line + 1, separator), .format = "CSV"};
            }
        }
    }
    return std::nullopt;
}

/// Every cell is a number or one of five words, so a spreadsheet finds no formula.
QString writeMarksCsv(const Marks& marks) {
    QString text = "x,y,angle,type,quality\n";
    for (const Minutia& minutia : marks.minutiae) {
        text += QString::asprintf("%.2f,%.2f,%.2f,%s,%d\n", minutia.position.x, minutia.position.y,
                                  angleInSteps(minutia.angle, 36000) / 100.0, keyOf(minutia.type),
                                  cvRound(100 * minutia.quality));
    }
    for (const auto& [word, points] : {std::pair{"core", &marks.cores}, std::pair{"delta", &marks.deltas}}) {
        for (const SingularPoint& point : *points) {
            text += QString::asprintf("%.2f,%.2f,,%s,\n", point.position.x, point.position.y, word);
        }
    }
    return text;
}

} // namespace ridgemark
