#include "ui/panels/timeline.h"

#include "ui/actions/actions.h"
#include "ui/plots/convergence_plot.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include <algorithm>

namespace ridgemark {
namespace {

QComboBox* speedChooser(Playback& playback) {
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(Timeline::tr("Playback speed"));
    chooser->setToolTip(chooser->accessibleName());
    chooser->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.02, 0.2, 1.0, 4.0}) {
        chooser->addItem(Timeline::tr("%L1×").arg(speed), speed);
    }
    chooser->setCurrentIndex(chooser->findData(1.0));
    QObject::connect(chooser, &QComboBox::activated, &playback,
                     [chooser, &playback] { playback.setSpeed(chooser->currentData().toDouble()); });
    return chooser;
}

QString inCurveColour(const QString& text, QPalette::ColorRole colour) {
    return QStringLiteral("<span style='color:%1'>%2</span>")
        .arg(QApplication::palette().color(colour).name(), text.toHtmlEscaped());
}

} // namespace

Timeline::Timeline(Workbench& workbench, const Actions& actions)
    : workbench_(workbench), slider_(new QSlider(Qt::Horizontal)), position_(makeLabel()), figures_(new QLabel),
      plot_(new ConvergencePlot) {
    setLook(this, "ruled");
    slider_->setAccessibleName(tr("Iteration"));
    slider_->setFocusPolicy(Qt::TabFocus);
    position_->setObjectName("iteration");
    position_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    figures_->setObjectName("figures");
    figures_->setTextFormat(Qt::RichText);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(0);
    controls->setContentsMargins(6, 0, 12, 0);
    for (const Act act : {Act::FirstStep, Act::PreviousApplied, Act::PreviousStep, Act::Play, Act::NextStep,
                          Act::NextApplied, Act::ResultStep}) {
        controls->addWidget(actions.makeButton(act));
    }
    controls->addSpacing(6);
    controls->addWidget(speedChooser(workbench.playback));
    controls->addSpacing(12);
    controls->addWidget(position_, 1);
    controls->addWidget(figures_);

    // The slider's handle stays above the plot's cursor.
    auto* scrubber = new QHBoxLayout;
    const int inset = ConvergencePlot::sideRoom - 6;
    scrubber->setContentsMargins(inset, 3, inset, 0);
    scrubber->addWidget(slider_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addLayout(scrubber);
    layout->addWidget(plot_);

    connect(slider_, &QSlider::valueChanged, &workbench.playback, &Playback::seek);
    connect(plot_, &ConvergencePlot::stepChosen, &workbench.playback, &Playback::seek);
    connect(&workbench.comparer, &Comparer::runChanged, this, &Timeline::followRun);
    connect(&workbench.playback, &Playback::changed, this, &Timeline::followStep);
    connect(&workbench.comparer, &Comparer::changed, this, &Timeline::followStep, Qt::QueuedConnection);
    connect(actions[Act::LightTheme], &QAction::triggered, this, &Timeline::followStep, Qt::QueuedConnection);
    hide();
}

void Timeline::followRun() {
    const Trace* trace = workbench_.playback.trace();
    setHidden(trace == nullptr);
    if (trace != nullptr) {
        plot_->setSeedSteps(workbench_.playback.seedsTried());
        plot_->setCurves(*trace, workbench_.comparer.run()->rmse);
    }
}

void Timeline::followStep() {
    const Playback& playback = workbench_.playback;
    if (playback.trace() == nullptr) {
        return;
    }
    const QSignalBlocker blocker(slider_);
    slider_->setRange(0, playback.lastStep());
    slider_->setPageStep(playback.lastStep() / 20 + 1);
    slider_->setValue(playback.step());
    plot_->setStep(playback.step());
    const bool guided = workbench_.comparer.run()->comparison.options.method == Method::Guided;
    const QString account =
        guided ? guidedAccount()
               : tr("Iteration %L1 of %L2  ·  %3").arg(playback.step()).arg(playback.lastStep()).arg(stepAccount());
    position_->setText(workbench_.comparer.stale() ? tr("Out of date  ·  %1").arg(account) : account);

    const auto step = static_cast<std::size_t>(playback.step());
    const double similarity = playback.trace()->steps[step].meanSimilarity;
    QString figures = inCurveColour(tr("Similarity %L1").arg(similarity, 0, 'f', 3), QPalette::Link);
    if (const auto& rmse = workbench_.comparer.run()->rmse; !rmse.empty() && rmse[step]) {
        figures += "&nbsp;&nbsp;·&nbsp;&nbsp;" +
                   inCurveColour(tr("RMSE %L1 px").arg(*rmse[step], 0, 'f', 2), QPalette::LinkVisited);
    }
    figures_->setText(figures);
}

QString Timeline::stepAccount() const {
    const Playback& playback = workbench_.playback;
    const TraceStep& step = playback.trace()->steps[static_cast<std::size_t>(playback.step())];
    if (playback.step() == playback.resultStep()) {
        return tr("the result");
    }
    if (step.kind == StepKind::Update) {
        return step.applied ? tr("input applied") : tr("input not applied");
    }
    return tr("the start");
}

QString Timeline::guidedAccount() const {
    const Playback& playback = workbench_.playback;
    const TraceStep& step = playback.trace()->steps[static_cast<std::size_t>(playback.step())];
    const int seeds = playback.seedsTried();
    if (step.kind == StepKind::Start) {
        return tr("The start  ·  seeds to try: %L1").arg(seeds);
    }
    if (step.kind == StepKind::Result) {
        return tr("The result  ·  pairs on the best map: %L1")
            .arg(workbench_.comparer.run()->comparison.match.pairs.size());
    }
    if (playback.step() <= seeds) {
        return tr("Trying seed %L1 of %L2  ·  neurons settled: %L3")
            .arg(playback.step())
            .arg(seeds)
            .arg(std::ranges::count(playback.states(), NeuronStatus::Settled, &NeuronState::status));
    }
    return (step.applied ? tr("The best seed grows  ·  neuron %L1 of %L2 settled")
                         : tr("The best seed grows  ·  neuron %L1 of %L2 found nothing"))
        .arg(playback.step() - seeds)
        .arg(playback.lastStep() - seeds - 1);
}

} // namespace ridgemark
