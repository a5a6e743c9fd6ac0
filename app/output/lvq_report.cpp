#include "app/command.h"
#include "app/output/evaluation_report.h"
#include "engine/workflows/wording/aligned_table.h"
#include "engine/workflows/wording/lvq_text.h"

#include <QJsonArray>

namespace ridgemark {
namespace {

QJsonObject gridJson(const GridEvaluation& grid) {
    QJsonArray recognition;
    for (int trainingPrints = 0; const Recognition& trial : grid.recognition) {
        recognition.append(QJsonObject{{"training_prints", ++trainingPrints},
                                       {"tested", static_cast<qint64>(trial.tested)},
                                       {"recognised", static_cast<qint64>(trial.recognised)},
                                       {"rate", trial.rate() ? QJsonValue(*trial.rate()) : QJsonValue()}});
    }
    QJsonArray units;
    for (const int count : grid.trainedOnAll.unitsPerClass) {
        units.append(count);
    }
    return {{"grid", keyOf(grid.shape)},
            {"recognition", recognition},
            {"units_per_finger", units},
            {"units", grid.trainedOnAll.units()},
            {"training_errors", static_cast<qint64>(grid.trainedOnAll.errors)}};
}

} // namespace

const char* keyOf(LvqReading reading) {
    return reading == LvqReading::Tolerant ? "tolerant" : "published";
}

QString keyOf(GridShape shape) {
    return QString("%1x%2").arg(shape.rows).arg(shape.columns);
}

EvaluationReport reportLvq(const LvqEvaluation& evaluation) {
    QStringList lines;
    QJsonObject json{{"fingers", QJsonArray::fromStringList(evaluation.labels)}};
    for (const ReadingEvaluation& reading : evaluation.readings) {
        lines += {QString(),
                  nameOf(reading.reading),
                  Cli::tr("Prints without a core, centred on their greatest curvature: %1").arg(reading.withoutCore),
                  QString(),
                  Cli::tr("Table 1. Recognition rate"),
                  textTable(recognitionTable(reading)),
                  QString(),
                  Cli::tr("Table 2. Hidden units per finger, trained on every print"),
                  textTable(unitsTable(reading, evaluation.labels))};
        QJsonArray grids;
        for (const GridEvaluation& grid : reading.grids) {
            grids.append(gridJson(grid));
        }
        json[keyOf(reading.reading)] =
            QJsonObject{{"without_core", static_cast<qint64>(reading.withoutCore)}, {"grids", grids}};
    }
    return {lines.join('\n'), json};
}

} // namespace ridgemark
