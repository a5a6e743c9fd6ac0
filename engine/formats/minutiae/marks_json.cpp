#include "engine/core/angles.h"
#include "engine/formats/minutiae/text_forms.h"

#include <QJsonDocument>

#include <cmath>

namespace ridgemark {
namespace {

QJsonArray positionsJson(const std::vector<SingularPoint>& points) {
    QJsonArray positions;
    for (const SingularPoint& point : points) {
        positions.append(toJson(point.position));
    }
    return positions;
}

[[noreturn]] void refuseJsonField(const char* field) {
    refuse(translatable("Engine", "The JSON field \"%1\" is missing or has a wrong value."), {field});
}

double jsonNumber(const QJsonValue& value, const char* field) {
    if (!value.isDouble() || std::abs(value.toDouble()) > 1e6) {
        refuseJsonField(field);
    }
    return value.toDouble();
}

std::vector<SingularPoint> pointsOfJson(const QJsonArray& positions, const char* field) {
    std::vector<SingularPoint> points;
    for (const QJsonValue position : positions) {
        points.push_back({.position = {jsonNumber(position[0], field), jsonNumber(position[1], field)}});
    }
    return points;
}

Minutia minutiaOfJson(const QJsonValue& item) {
    const std::optional<MinutiaType> type = minutiaTypeNamed(item["type"].toVariant().toString());
    const double quality = item["quality"].isUndefined() ? 1 : jsonNumber(item["quality"], "quality");
    if (!type || quality < 0 || quality > 1) {
        refuseJsonField(type ? "quality" : "type");
    }
    return {.position = {jsonNumber(item["x"], "x"), jsonNumber(item["y"], "y")},
            .angle = angleOfSteps(jsonNumber(item["angle"], "angle"), 360),
            .type = *type,
            .quality = quality};
}

} // namespace

double tidy(double value) {
    return std::round(value * 1e4) / 1e4;
}

const char* keyOf(MinutiaType type) {
    if (type == MinutiaType::Unknown) {
        return "unknown";
    }
    return type == MinutiaType::Ending ? "ending" : "bifurcation";
}

std::optional<MinutiaType> minutiaTypeNamed(const QString& word) {
    for (const MinutiaType type : {MinutiaType::Unknown, MinutiaType::Ending, MinutiaType::Bifurcation}) {
        const QString key = keyOf(type);
        if (word.toLower() == (word.size() <= 1 ? key.left(word.size()) : key)) {
            return type;
        }
    }
    return std::nullopt;
}

QJsonArray toJson(Point position) {
    return {tidy(position.x), tidy(position.y)};
}

QJsonObject toJson(const Marks& marks) {
    QJsonArray minutiae;
    for (const Minutia& minutia : marks.minutiae) {
        minutiae.append(QJsonObject{{"id", static_cast<qint64>(minutia.id)},
                                    {"x", tidy(minutia.position.x)},
                                    {"y", tidy(minutia.position.y)},
                                    {"angle", wrapAngle(tidy(degrees(minutia.angle)), 360)},
                                    {"type", keyOf(minutia.type)},
                                    {"quality", tidy(minutia.quality)}});
    }
    const QJsonArray cores = positionsJson(marks.cores);
    return {{"minutiae", minutiae},
            {"core", cores.isEmpty() ? QJsonValue() : cores.first()},
            {"cores", cores},
            {"deltas", positionsJson(marks.deltas)}};
}

StoredMarks readMarksJson(const QString& text) {
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &failure);
    if (document.isNull()) {
        refuse(translatable("Engine", "The JSON is not valid at byte %1: %2."),
               {std::to_string(failure.offset), failure.errorString().toStdString()});
    }
    const QJsonObject root = document.object();
    if (!root["minutiae"].isArray()) {
        refuseJsonField("minutiae");
    }
    StoredMarks stored{.format = "JSON"};
    for (const QJsonValue item : root["minutiae"].toArray()) {
        stored.marks.minutiae.push_back(minutiaOfJson(item));
    }
    const bool onlyCore = !root.contains("cores") && root["core"].isArray();
    QJsonArray cores = root["cores"].toArray();
    if (onlyCore) {
        cores.append(root["core"]);
    }
    stored.marks.cores = pointsOfJson(cores, "cores");
    stored.marks.deltas = pointsOfJson(root["deltas"].toArray(), "deltas");
    if (root.contains("width")) {
        stored.imageSize = cv::Size2d(jsonNumber(root["width"], "width"), jsonNumber(root["height"], "height"));
    }
    if (root["ppi"].toDouble() >= 1 && root["ppi_source"].toString() != "estimated") {
        stored.unitsPerInch = jsonNumber(root["ppi"], "ppi");
    }
    return stored;
}

QString writeMarksJson(const MarksToWrite& source) {
    QJsonObject root = toJson(source.marks);
    if (!source.imageSize.empty()) {
        root["width"] = source.imageSize.width;
        root["height"] = source.imageSize.height;
    }
    root["ppi"] = source.ppi ? QJsonValue(*source.ppi) : QJsonValue();
    return QString::fromUtf8(QJsonDocument(root).toJson());
}

} // namespace ridgemark
