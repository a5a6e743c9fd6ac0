#include "engine/workflows/wording/lvq_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace ridgemark {
namespace {

struct LvqText {
    Q_DECLARE_TR_FUNCTIONS(LvqText)
};

template <typename Cell>
QStringList rowOverGrids(const QString& heading, const ReadingEvaluation& evaluation, const Cell& cell) {
    QStringList row{heading};
    for (const GridEvaluation& grid : evaluation.grids) {
        row.append(cell(grid));
    }
    return row;
}

QString gridHeading(const GridEvaluation& grid) {
    return nameOf(grid.shape);
}

} // namespace

std::vector<QStringList> recognitionTable(const ReadingEvaluation& evaluation) {
    std::vector<QStringList> rows{rowOverGrids(LvqText::tr("Training prints"), evaluation, gridHeading)};
    for (const int prints : {1, 2}) {
        rows.push_back(rowOverGrids(QString::number(prints), evaluation, [prints](const GridEvaluation& grid) {
            const std::optional<double> rate = grid.recognition[prints - 1].rate();
            return rate ? LvqText::tr("%1%").arg(QLocale().toString(100 * *rate, 'f', 2)) : QString("-");
        }));
    }
    return rows;
}

std::vector<QStringList> unitsTable(const ReadingEvaluation& evaluation, const QStringList& labels) {
    std::vector<QStringList> rows{rowOverGrids(LvqText::tr("Finger"), evaluation, gridHeading)};
    for (qsizetype finger = 0; finger < labels.size(); ++finger) {
        rows.push_back(rowOverGrids(labels[finger], evaluation, [finger](const GridEvaluation& grid) {
            return QString::number(grid.trainedOnAll.unitsPerClass[finger]);
        }));
    }
    rows.push_back(rowOverGrids(LvqText::tr("Total"), evaluation,
                                [](const GridEvaluation& grid) { return QString::number(grid.trainedOnAll.units()); }));
    rows.push_back(rowOverGrids(LvqText::tr("Still misrecognised"), evaluation,
                                [](const GridEvaluation& grid) { return QString::number(grid.trainedOnAll.errors); }));
    return rows;
}

QString nameOf(LvqReading reading) {
    return reading == LvqReading::Tolerant ? LvqText::tr("Tolerant of shift, turn and missing blocks")
                                           : LvqText::tr("As published");
}

QString nameOf(GridShape shape) {
    return QString("%1 × %2").arg(shape.rows).arg(shape.columns);
}

} // namespace ridgemark
