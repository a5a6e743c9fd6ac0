#include "ui/evaluation/pairs_page.h"

#include "engine/core/error.h"
#include "engine/workflows/wording/evaluation_text.h"
#include "ui/plots/error_plots.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/text_table.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace ridgemark {
namespace {

std::vector<ScoredPair> worstOfKind(const std::vector<ScoredPair>& pairs, bool mated) {
    constexpr std::size_t worstShown = 25;
    std::vector<ScoredPair> worst;
    std::ranges::copy_if(pairs, std::back_inserter(worst),
                         [mated](const ScoredPair& pair) { return pair.prints.mated == mated; });
    std::ranges::stable_sort(worst, {},
                             [mated](const ScoredPair& pair) { return (mated ? 1 : -1) * pair.score.value_or(-1); });
    worst.resize(std::min(worst.size(), worstShown));
    return worst;
}

} // namespace

PairFindings PairFindings::of(const PairEvaluation& evaluation) {
    std::optional<ErrorRates> rates = evaluation.errorRates();
    if (!rates) {
        throw Error(ErrorKind::Usage, lackOfPairs());
    }
    return {std::move(*rates), worstOfKind(evaluation.pairs, true), worstOfKind(evaluation.pairs, false)};
}

PairsPage::PairsPage(PairFindings findings, const QStringList& names)
    : findings_(std::move(findings)), plots_(new ErrorPlots), threshold_(new QDoubleSpinBox), rates_(makeLabel()),
      confusion_(new TextTable(tr("Confusion matrix"))) {
    const ConfusionMatrix equal = findings_.rates.atEqualError();
    plots_->setRates(findings_.rates);
    threshold_->setDecimals(4);
    threshold_->setRange(0, 1e5);
    threshold_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    threshold_->setKeyboardTracking(false);
    rates_->setObjectName("ratesAtThreshold");
    confusion_->setObjectName("confusion");
    auto* thresholdName = new QLabel(tr("&Threshold"));
    thresholdName->setBuddy(threshold_);
    auto* toEqual = new QPushButton(tr("&Equal error"));

    auto* thresholdRow = new QHBoxLayout;
    thresholdRow->addWidget(thresholdName);
    thresholdRow->addWidget(threshold_, 1);
    thresholdRow->addWidget(toEqual);
    auto* matrix = new QVBoxLayout;
    matrix->addLayout(confusion_->titled());
    matrix->addLayout(thresholdRow);
    matrix->addWidget(rates_);
    matrix->addWidget(
        makeParagraph(tr("Drag the line in the plots to move the threshold. Click a pair to open it."), "quiet"));
    matrix->addStretch(1);
    auto* below = new QHBoxLayout;
    below->setSpacing(12);
    below->addLayout(matrix, 1);
    below->addLayout(worstPairs(tr("Lowest same-finger pairs"), findings_.lowestMates, names), 1);
    below->addLayout(worstPairs(tr("Highest different-finger pairs"), findings_.highestStrangers, names), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plots_, 3);
    layout->addLayout(below, 2);

    connect(threshold_, &QDoubleSpinBox::valueChanged, this, &PairsPage::showThreshold);
    connect(plots_, &ErrorPlots::thresholdDragged, threshold_, &QDoubleSpinBox::setValue);
    connect(toEqual, &QPushButton::clicked, this, [this, equal] { showThreshold(equal.threshold); });
    showThreshold(equal.threshold);
}

QLayout* PairsPage::worstPairs(const QString& title, const std::vector<ScoredPair>& pairs, const QStringList& names) {
    std::vector<QStringList> rows{{tr("Questioned"), tr("Known"), tr("Score")}};
    for (const auto& [prints, score] : pairs) {
        rows.push_back({names[static_cast<qsizetype>(prints.questioned)], names[static_cast<qsizetype>(prints.known)],
                        score ? QLocale().toString(*score, 'f', 3) : tr("Cannot assess")});
    }
    auto* table = new TextTable(title, 2);
    table->setObjectName("worst");
    table->setRows(rows);
    for (const auto chosen : {&TextTable::cellClicked, &TextTable::cellActivated}) {
        connect(table, chosen, this, [this, pairs](int row) {
            emit pairChosen(static_cast<qsizetype>(pairs[row].prints.questioned),
                            static_cast<qsizetype>(pairs[row].prints.known));
        });
    }
    return table->titled();
}

void PairsPage::showThreshold(double threshold) {
    const ConfusionMatrix outcome = findings_.rates.at(threshold);
    const QSignalBlocker quiet(threshold_); // It rounds the value.
    threshold_->setValue(threshold);
    plots_->setThreshold(outcome);
    confusion_->setRows(confusionRows(outcome));
    confusion_->fitHeight();
    rates_->setText(
        tr("FAR %1, FRR %2").arg(percentText(outcome.falseAcceptRate()), percentText(outcome.falseRejectRate())));
}

} // namespace ridgemark
