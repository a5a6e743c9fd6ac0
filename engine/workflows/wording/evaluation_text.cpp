#include "engine/workflows/wording/evaluation_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace ridgemark {
namespace {

struct EvaluationText {
    Q_DECLARE_TR_FUNCTIONS(EvaluationText)
};

} // namespace

Message lackOfPairs() {
    return {translatable("Engine",
                         "Error rates need pairs of both kinds. Name the files FINGER_IMPRESSION, as in 101_1.png.")};
}

std::vector<QStringList> confusionRows(const ConfusionMatrix& matrix) {
    const auto count = [](std::size_t pairs) { return QLocale().toString(qulonglong{pairs}); };
    return {{QString(), EvaluationText::tr("Same finger"), EvaluationText::tr("Different fingers")},
            {EvaluationText::tr("Accepted"), count(matrix.trueAccepts), count(matrix.falseAccepts)},
            {EvaluationText::tr("Rejected"), count(matrix.falseRejects), count(matrix.trueRejects)}};
}

} // namespace ridgemark
