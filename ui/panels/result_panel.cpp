#include "ui/panels/result_panel.h"

#include "engine/formats/message_text.h"
#include "ui/document/comparer.h"
#include "ui/panels/options_form.h"
#include "ui/panels/widgets.h"
#include "ui/theme/theme.h"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace ridgemark {

ResultPanel::ResultPanel(Comparer& comparer)
    : comparer_(comparer), headline_(makeLabel()), meaning_(makeParagraph({}, "quiet")), details_(makeParagraph()),
      stale_(new Notice), warnings_(new Notice) {
    headline_->setObjectName("headline");
    details_->setObjectName("details");
    stale_->setObjectName("stale");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 12, 12);
    layout->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{headline_, stale_, details_, meaning_, warnings_}) {
        layout->addWidget(part);
    }
    layout->addStretch();
    layout->addWidget(makeLabel(tr("Classic SOM"), "heading"));
    layout->addWidget(new OptionsForm(comparer));
    connect(&comparer, &Comparer::changed, this, &ResultPanel::refresh);
    refresh();
}

void ResultPanel::refresh() {
    const Run* run = comparer_.run().get();
    const bool scored = run != nullptr && !run->comparison.cannotAssess;
    const bool stale = comparer_.stale();
    setLook(headline_, scored ? "figure" : "title");
    headline_->setEnabled(!stale);
    stale_->setText(stale && !comparer_.comparing()
                        ? tr("Out of date: the marks or settings have changed. Compare again.")
                        : QString());
    details_->setHidden(run == nullptr);

    QStringList warnings;
    if (run == nullptr) {
        headline_->setText(comparer_.comparing() ? tr("Comparing…") : tr("Not compared yet"));
        meaning_->setText(guidance());
        warnings.push_back(comparer_.problem());
    } else if (!scored) {
        headline_->setText(tr("Cannot assess"));
        details_->setText(describe(*run->comparison.cannotAssess));
        meaning_->setText(tr("This is not a low score, and says nothing about whose prints these are."));
    } else {
        headline_->setText(QLocale().toString(run->comparison.match.score, 'f', 3));
        details_->setText(account(*run));
        meaning_->setText(tr("The score is the mean similarity of the ridges at the neurons, from 0 to 1. It is not a "
                             "probability: a SOM places its neurons on a stranger's finger too."));
        for (const Message& warning : run->comparison.warnings) {
            warnings.push_back(describe(warning));
        }
    }
    warnings_->setText(warnings.join("\n\n"));
}

QString ResultPanel::guidance() const {
    return comparer_.canCompare() ? tr("Correct the marks if they need it, then choose Compare.")
                                  : tr("Open a questioned print and a known print.");
}

QString ResultPanel::account(const Run& run) {
    const Match& match = run.comparison.match;
    QStringList lines{tr("Neurons settled: %L1 of %L2")
                          .arg(std::ranges::count_if(match.pairs, &Correspondence::settled))
                          .arg(match.pairs.size())};
    if (match.trace) {
        lines.push_back(tr("Reached at iteration %L1").arg(match.trace->resultStep));
        if (!run.rmse.empty() && run.rmse.at(match.trace->resultStep)) {
            lines.push_back(tr("RMSE from the truth: %L1 px").arg(*run.rmse.at(match.trace->resultStep), 0, 'f', 2));
        }
    }
    return lines.join('\n');
}

} // namespace ridgemark
