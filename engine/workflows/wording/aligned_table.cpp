#include "engine/workflows/wording/aligned_table.h"

#include <QRegularExpression>

#include <algorithm>

namespace ridgemark {

QString textTable(const std::vector<QStringList>& rows, Columns columns) {
    static const QRegularExpression trailingSpace(" +$");
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += "  " + (columns == Columns::AllLeft ? row[column].leftJustified(widths[column])
                                                        : row[column].rightJustified(widths[column]));
        }
        lines.append(line.remove(trailingSpace));
    }
    return lines.join('\n');
}

} // namespace ridgemark
