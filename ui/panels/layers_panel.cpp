#include "ui/panels/layers_panel.h"

#include "ui/document/view_state.h"
#include "ui/overlays/markers.h"
#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>

namespace ridgemark {
namespace {

struct LayerEntry {
    Layer layer;
    QString name;
    QString explanation;
};

std::vector<LayerEntry> layerEntries() {
    return {
        {Layer::Minutiae, LayersPanel::tr("Minutiae"),
         LayersPanel::tr("The machine's minutiae, as you corrected them")},
        {Layer::Neurons, LayersPanel::tr("Neurons"),
         LayersPanel::tr("The marks that the SOM looks for on the known print")},
        {Layer::Estimates, LayersPanel::tr("SOM estimates"),
         LayersPanel::tr("Where the SOM puts each neuron at this iteration")},
        {Layer::Correspondences, LayersPanel::tr("Correspondences"),
         LayersPanel::tr("The same number on both prints for each neuron that has settled")},
        {Layer::Rejected, LayersPanel::tr("Rejected minutiae"),
         LayersPanel::tr("Spurs, bridges, breaks and other points that failed verification")},
        {Layer::ThinnedRidges, LayersPanel::tr("Thinned ridges"), LayersPanel::tr("The centre line of each ridge")},
        {Layer::Orientation, LayersPanel::tr("Orientation"), LayersPanel::tr("The flow of the ridges")},
        {Layer::RidgeArea, LayersPanel::tr("Ridge area"), LayersPanel::tr("Shades what was left out in blue")},
        {Layer::Quality, LayersPanel::tr("Quality"),
         LayersPanel::tr("Orange where the image does not bear out the enhanced ridges")},
        {Layer::SingularPoints, LayersPanel::tr("Core and deltas"), LayersPanel::tr("Drag the core to move it")},
        {Layer::CoreSearch, LayersPanel::tr("Core search"),
         LayersPanel::tr("The normals of the upper ridges, and the blocks that found the core")},
        {Layer::CoreBlocks, LayersPanel::tr("Core-point blocks"),
         LayersPanel::tr("Each block shows its four-direction histogram as a star")},
    };
}

std::vector<std::pair<Marker, QString>> legendEntries() {
    return {
        {Marker::Ending, LayersPanel::tr("Ridge ending")},
        {Marker::Bifurcation, LayersPanel::tr("Bifurcation")},
        {Marker::Core, LayersPanel::tr("Core")},
        {Marker::Delta, LayersPanel::tr("Delta")},
        {Marker::Neuron, LayersPanel::tr("Neuron")},
        {Marker::Settled, LayersPanel::tr("Estimate, settled")},
        {Marker::Searching, LayersPanel::tr("Estimate, not settled")},
        {Marker::Failed, LayersPanel::tr("Found nothing")},
        {Marker::Winner, LayersPanel::tr("Winner")},
        {Marker::Input, LayersPanel::tr("Input")},
        {Marker::Truth, LayersPanel::tr("True position")},
    };
}

class MarkerSample : public QWidget {
public:
    explicit MarkerSample(Marker marker) : marker_(marker) { setFixedSize(24, 20); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMarker(painter, marker_, {10, 10}, 0, marker_ == Marker::Winner ? 0.66 : 0.8);
    }

private:
    Marker marker_;
};

QComboBox* gridChooser(ViewState& view) {
    auto* chooser = new QComboBox;
    chooser->setObjectName("grid");
    chooser->setAccessibleName(LayersPanel::tr("Size of the block grid"));
    chooser->setFocusPolicy(Qt::TabFocus);
    for (const GridShape& shape : gridShapes) {
        chooser->addItem(LayersPanel::tr("%1 × %2 blocks").arg(shape.rows).arg(shape.columns));
    }
    QObject::connect(chooser, &QComboBox::activated, &view, [&view](int index) {
        view.set(&ViewSettings::grid, gridShapes.at(static_cast<std::size_t>(index)));
        view.showLayer(Layer::CoreBlocks, true);
    });
    return chooser;
}

} // namespace

LayersPanel::LayersPanel(ViewState& view) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 10, 8);
    layout->setSpacing(0);
    for (const LayerEntry& entry : layerEntries()) {
        if (entry.layer == Layer::ThinnedRidges || entry.layer == Layer::SingularPoints) {
            layout->addSpacing(8);
        }
        auto* box = new QCheckBox(entry.name);
        box->setToolTip(entry.explanation);
        box->setFocusPolicy(Qt::TabFocus); // A click leaves the keys, Space above all, with the canvas.
        box->setMinimumHeight(23);
        const auto follow = [box, &view, layer = entry.layer] {
            box->setChecked(view.settings().layers.contains(layer));
        };
        follow();
        connect(&view, &ViewState::changed, box, follow);
        connect(box, &QCheckBox::clicked, &view,
                [&view, layer = entry.layer](bool shown) { view.showLayer(layer, shown); });
        layout->addWidget(box);
    }
    auto* gridRow = new QHBoxLayout;
    gridRow->setContentsMargins(20, 3, 0, 0);
    gridRow->addWidget(gridChooser(view));
    layout->addLayout(gridRow);

    layout->addSpacing(18);
    layout->addWidget(makeLabel(tr("Legend"), "heading"));
    layout->addSpacing(6);
    for (const auto& [marker, name] : legendEntries()) {
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addWidget(new MarkerSample(marker));
        row->addWidget(makeLabel(name), 1);
        layout->addLayout(row);
    }
    layout->addStretch();
}

} // namespace ridgemark
