#include "ui/gallery/network_panel.h"

#include "engine/core/angles.h"
#include "ui/gallery/block_view.h"
#include "ui/plots/curve_plot.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace ridgemark {

NetworkPanel::NetworkPanel()
    : rounds_(new CurvePlot(tr("Training"))), units_(new CurvePlot(tr("Units per class"))), probe_(new BlockView),
      codebook_(new BlockView), training_(makeParagraph({}, "quiet")), pose_(makeParagraph({}, "quiet")) {
    probe_->setObjectName("probeBlocks");
    probe_->setAccessibleName(tr("The questioned print's blocks"));
    codebook_->setAccessibleName(tr("The candidate's codebook vector"));
    training_->setObjectName("training");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rounds_, 0, 0);
    layout->addWidget(units_, 0, 1);
    layout->addWidget(training_, 1, 0, 1, 2);
    layout->addWidget(makeLabel(probe_->accessibleName(), "heading"), 2, 0);
    layout->addWidget(makeLabel(codebook_->accessibleName(), "heading"), 2, 1);
    layout->addWidget(probe_, 3, 0);
    layout->addWidget(codebook_, 3, 1);
    layout->addWidget(pose_, 4, 0, 1, 2);
    for (const int column : {0, 1}) {
        layout->setColumnStretch(column, 1);
    }
    layout->setRowStretch(0, 4);
    layout->setRowStretch(3, 5);
    showTraining({}, {});
}

void NetworkPanel::showTraining(const std::vector<TrainingRound>& rounds, const QStringList& labels) {
    constexpr qsizetype mostNamedClasses = 6;
    const TrainingRound last = rounds.empty() ? TrainingRound{} : rounds.back();
    PlotCurve errors{tr("Errors"), {}, QPalette::LinkVisited, true};
    PlotCurve units{tr("Units")};
    int most = 0;
    for (int number = 1; const TrainingRound& round : rounds) {
        errors.addBar(number, static_cast<double>(round.errors));
        units.points << QPointF(number - 0.5, round.units()) << QPointF(number + 0.5, round.units());
        most = std::max({most, round.units(), static_cast<int>(round.errors)});
        ++number;
    }
    rounds_->setContent({PlotAxis::ofBars(tr("Round"), static_cast<int>(rounds.size())),
                         PlotAxis::counting({}, most),
                         {errors, units}});

    PlotCurve bars{{}, {}, QPalette::Link, true};
    int mostUnits = 0;
    for (int number = 1; const int count : last.unitsPerClass) {
        bars.addBar(number++, count);
        mostUnits = std::max(mostUnits, count);
    }
    PlotAxis classes = PlotAxis::ofBars(tr("Class"), static_cast<int>(last.unitsPerClass.size()));
    if (!labels.isEmpty() && labels.size() <= mostNamedClasses) {
        classes.ticks.clear();
        for (const QString& label : labels) {
            classes.ticks.emplace_back(classes.ticks.size() + 1,
                                       fontMetrics().elidedText(label, Qt::ElideMiddle, 36).toHtmlEscaped());
        }
    }
    units_->setContent({classes, PlotAxis::counting({}, mostUnits), {bars}});
    training_->setText(rounds.empty() ? tr("Searching trains the network on the gallery, with its labels as classes.")
                                      : tr("Round %L1. Classes: %L2. Units: %L3. Training prints misrecognised: %L4.")
                                            .arg(rounds.size())
                                            .arg(last.unitsPerClass.size())
                                            .arg(last.units())
                                            .arg(last.errors));
}

void NetworkPanel::showBlocks(const BlockComparison* blocks) {
    const BlockComparison shown = blocks != nullptr ? *blocks : BlockComparison{};
    probe_->setBlocks(shown.probe, shown.codebook);
    codebook_->setBlocks(shown.codebook, shown.probe);
    pose_->setText(blocks == nullptr
                       ? QString()
                       : tr("The grid is turned %L1° and lies %L2 mm from the core. Shaded blocks differ.")
                             .arg(qRound(degrees(shown.pose.angle())))
                             .arg(shown.pose.shiftMillimetres(), 0, 'f', 1));
}

} // namespace ridgemark
