#include "ui/panels/result_panel.h"

#include "engine/io/message_text.h"
#include "engine/workflows/wording/comparison_text.h"
#include "ui/document/comparer.h"
#include "ui/panels/options_form.h"
#include "ui/plots/score_plot.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

#include <QLabel>
#include <QVBoxLayout>

namespace ridgemark {

ResultPanel::ResultPanel(const Document& document, Comparer& comparer, const Actions& actions)
    : document_(document), comparer_(comparer), headline_(makeLabel()), scoreName_(makeParagraph({}, "quiet")),
      meaning_(makeParagraph({}, "quiet")), details_(makeParagraph()), stale_(new Notice), warnings_(new Notice),
      standing_(makeParagraph()), plot_(new ScorePlot), views_(new QWidget), classicOptions_(new QWidget) {
    standing_->setObjectName("standing");
    warnings_->setObjectName("warnings");
    headline_->setObjectName("headline");
    details_->setObjectName("details");
    stale_->setObjectName("stale");
    auto* views = new QVBoxLayout(views_);
    views->setContentsMargins({});
    views->setSpacing(4);
    views->addLayout(makeButtonRow(actions, {Act::Align, Act::CompareMirrored}));
    views->addLayout(makeButtonRow(actions, {Act::Blend, Act::Flicker, Act::Swipe}));
    auto* options = new QVBoxLayout(classicOptions_);
    options->setContentsMargins({});
    options->addWidget(makeLabel(tr("Classic SOM"), "heading"));
    options->addWidget(new OptionsForm(comparer));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 8);
    layout->setSpacing(6);
    auto* top = new QHBoxLayout;
    top->addWidget(headline_);
    top->addWidget(scoreName_, 1);
    layout->addLayout(top);
    for (QWidget* part :
         std::initializer_list<QWidget*>{stale_, warnings_, standing_, plot_, details_, views_, meaning_}) {
        layout->addWidget(part);
    }
    layout->addStretch();
    layout->addWidget(classicOptions_);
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
                        ? tr("Out of date: the marks, pins or settings have changed. Compare again.")
                        : QString());
    details_->setHidden(run == nullptr);
    views_->setVisible(scored && run->comparison.options.method == Method::Guided);
    scoreName_->setVisible(scored);
    classicOptions_->setVisible(comparer_.options().method == Method::Classic);
    const std::optional<ScorePlacement> placement = scored ? run->comparison.placement : std::nullopt;
    plot_->setScore(scored ? run->comparison.match.score : 0, placement);
    standing_->setVisible(scored);
    standing_->setText(placement ? againstDifferentFingers(*placement)
                                 : tr("There are no reference pairs like this one."));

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
        const bool classic = run->comparison.options.method == Method::Classic;
        headline_->setText(QLocale().toString(run->comparison.match.score, 'f', classic ? 3 : 1));
        scoreName_->setText(classic ? tr("Classic SOM score") : tr("Guided SOM score"));
        details_->setText(account(*run));
        QStringList meaning{
            classic ? tr("The score is the similarity of the neurons that agree on a placing. It is not a probability.")
                    : tr("The score weighs what agrees against what differs. It is not a probability.")};
        if (placement) {
            meaning = QStringList{againstSameFinger(*placement), referenceSource(*placement)} + meaning;
        }
        meaning_->setText(meaning.join(' '));
        for (const Message& warning : run->comparison.warnings) {
            warnings.push_back(describe(warning));
        }
    }
    warnings_->setText(warnings.join('\n'));
}

QString ResultPanel::guidance() const {
    if (document_.knownsHidden() && document_.shown(Role::Questioned)) {
        return tr("Mark the questioned print, then finish its analysis in the Case panel.");
    }
    return comparer_.canCompare() ? tr("Correct the marks if they need it, then choose Compare.")
                                  : tr("Open a questioned print and a known print.");
}

QString ResultPanel::account(const Run& run) {
    const Match& match = run.comparison.match;
    QStringList lines = findingsText(run.comparison);
    if (run.comparison.options.method == Method::Classic) {
        lines.push_back(tr("Reached at iteration %L1").arg(match.trace ? match.trace->resultStep : 0));
    }
    if (!run.rmse.empty() && run.rmse.at(match.trace->resultStep)) {
        lines.push_back(tr("RMSE from the truth: %L1 px").arg(*run.rmse.at(match.trace->resultStep), 0, 'f', 2));
    }
    lines.push_back(cautionOnPairs(run.comparison));
    return lines.join('\n').trimmed();
}

} // namespace ridgemark
