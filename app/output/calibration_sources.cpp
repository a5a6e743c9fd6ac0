#include "app/output/calibration_sources.h"

namespace ridgemark {
namespace {

QByteArray sourceFile(const char* header, const char* type, const char* function, const QString& value) {
    return QStringLiteral("// Written by `ridgemark calibrate`.\n#include \"%1\"\n\nnamespace ridgemark {\n\n"
                          "const %2& %3() {\n    // clang-format off\n    static const %2 value{%4};\n"
                          "    // clang-format on\n    return value;\n}\n\n} // namespace ridgemark\n")
        .arg(header, type, function, value)
        .toUtf8();
}

QString distributionSource(const ScoreDistribution& scores) {
    constexpr std::size_t perLine = 5;
    QString source;
    for (std::size_t index = 0; index < scores.ranked.size(); ++index) {
        source += index % perLine == 0 ? "\n            " : " ";
        source += QStringLiteral("{%1, %2},").arg(scores.ranked[index].rank).arg(scores.ranked[index].score, 0, 'g', 5);
    }
    return "{{" + source + "}}";
}

} // namespace

QByteArray weightsSource(const Terms& weights) {
    QStringList values;
    for (const float weight : weights.values) {
        values.append(QString::number(weight, 'f', 2) + 'F');
    }
    return sourceFile("engine/matching/guided/score.h", "Terms", "fittedWeights",
                      "{\n        " + values.join(", ") + '}');
}

QByteArray tablesSource(const ReferenceTables& tables) {
    QString source = "\n        R\"names(" + QString::fromStdString(tables.source) + ")names\", {";
    for (const ReferenceGroup& group : tables.groups) {
        source += QStringLiteral("\n        {Method::%1, %2, %3, %4},")
                      .arg(group.method == Method::Guided ? "Guided" : "Classic", QString::number(group.band),
                           distributionSource(group.differentFingers), distributionSource(group.sameFinger));
    }
    return sourceFile("engine/evaluation/score_reference.h", "ReferenceTables", "shippedReference", source + '}');
}

} // namespace ridgemark
