#include "ui/panels/legend.h"

#include "ui/overlays/markers.h"
#include "ui/widgets/labels.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace ridgemark {
namespace {

enum class LegendNeed : std::uint8_t {
    Nothing,
    Run,
    GuidedRun,
    ClassicRun,
    ClassicChosen,
    Stepping,
    Growing,
    Grown,
    Truth
};

struct LegendEntry {
    MarkerLook look;
    QString name;
    Layer layer;
    LegendNeed need = LegendNeed::Nothing;
};

std::vector<LegendEntry> legendEntries() {
    const auto graded = [](Confidence grade) {
        return MarkerLook{.colour = ink::confidence.at(static_cast<std::size_t>(grade))};
    };
    return {
        {{Marker::Ending}, Legend::tr("Ridge ending"), Layer::Minutiae},
        {{Marker::Bifurcation}, Legend::tr("Bifurcation"), Layer::Minutiae},
        {{Marker::UnknownType}, Legend::tr("Type unknown"), Layer::Minutiae},
        {{.examiners = true}, Legend::tr("Marked by you"), Layer::Minutiae},
        {graded(Confidence::Green), Legend::tr("High confidence"), Layer::Confidence},
        {graded(Confidence::Yellow), Legend::tr("Moderate"), Layer::Confidence},
        {graded(Confidence::Red), Legend::tr("Low"), Layer::Confidence},
        {graded(Confidence::Orange), Legend::tr("Seen after the known"), Layer::Confidence},
        {graded(Confidence::Unstated), Legend::tr("Not graded"), Layer::Confidence},
        {{Marker::Rejected}, Legend::tr("Rejected"), Layer::Rejected},
        {{Marker::Core}, Legend::tr("Core"), Layer::SingularPoints},
        {{Marker::Delta}, Legend::tr("Delta"), Layer::SingularPoints},
        {{Marker::Neuron}, Legend::tr("Neuron"), Layer::Neurons, LegendNeed::ClassicChosen},
        {{Marker::Settled}, Legend::tr("Estimate, settled"), Layer::Estimates, LegendNeed::Run},
        {{Marker::Searching}, Legend::tr("Estimate, not settled"), Layer::Estimates, LegendNeed::ClassicRun},
        {{Marker::Failed}, Legend::tr("Found nothing"), Layer::Estimates, LegendNeed::GuidedRun},
        {{.marker = Marker::Settled, .size = 0.4}, Legend::tr("Lattice neuron"), Layer::Estimates, LegendNeed::Growing},
        {{.marker = Marker::Searching, .colour = ink::winner},
         Legend::tr("Neighbourhood"),
         Layer::Estimates,
         LegendNeed::Stepping},
        {{Marker::Winner}, Legend::tr("Winner"), Layer::Estimates, LegendNeed::Stepping},
        {{Marker::Input}, Legend::tr("Input"), Layer::Estimates, LegendNeed::Stepping},
        {{Marker::Truth}, Legend::tr("True position"), Layer::Estimates, LegendNeed::Truth},
        {{Marker::Contradicted}, Legend::tr("Not on the other print"), Layer::Disagreements, LegendNeed::Grown},
        {{Marker::RidgesDiffer}, Legend::tr("Clear ridges differ"), Layer::Disagreements, LegendNeed::Grown},
    };
}

bool isMet(LegendNeed need, const Workbench& workbench) {
    const Playback& playback = workbench.playback;
    if (need == LegendNeed::Nothing || need == LegendNeed::ClassicChosen) {
        return need == LegendNeed::Nothing || workbench.comparer.options().method == Method::Classic;
    }
    if (playback.trace() == nullptr) {
        return false;
    }
    const Run& run = *workbench.comparer.run();
    switch (need) {
    case LegendNeed::GuidedRun:
        return run.comparison.options.method == Method::Guided;
    case LegendNeed::ClassicRun:
        return run.comparison.options.method == Method::Classic;
    case LegendNeed::Stepping:
        return playback.trace()->steps.at(playback.step()).winner.has_value();
    case LegendNeed::Growing:
    case LegendNeed::Grown:
        return run.comparison.options.method == Method::Guided &&
               (playback.step() == playback.resultStep()) == (need == LegendNeed::Grown);
    case LegendNeed::Truth:
        return run.truth.has_value();
    default:
        return true;
    }
}

class MarkerSample : public QWidget {
public:
    explicit MarkerSample(const MarkerLook& look) : look_(look) {
        look_.size *= look.marker == Marker::Winner || look.marker == Marker::Contradicted ? 0.58 : 0.72;
        setFixedSize(24, 18);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMarker(painter, look_, {9, 9});
    }

private:
    MarkerLook look_;
};

} // namespace

Legend::Legend(const Workbench& workbench) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeLabel(tr("Legend"), "heading"));
    layout->addSpacing(2);
    for (const LegendEntry& entry : legendEntries()) {
        auto* row = new QWidget;
        auto* parts = new QHBoxLayout(row);
        parts->setContentsMargins({});
        parts->setSpacing(0);
        parts->addWidget(new MarkerSample(entry.look));
        parts->addWidget(makeLabel(entry.name), 1);
        layout->addWidget(row);
        const auto follow = [row, &workbench, layer = entry.layer, need = entry.need] {
            row->setVisible(workbench.view.settings().layers.contains(layer) && isMet(need, workbench));
        };
        connect(&workbench.view, &ViewState::changed, row, follow);
        connect(&workbench.comparer, &Comparer::changed, row, follow);
        connect(&workbench.playback, &Playback::changed, row, follow);
        follow();
    }
}

} // namespace ridgemark
