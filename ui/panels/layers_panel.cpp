#include "ui/panels/layers_panel.h"

#include "ui/panels/legend.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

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
        {Layer::Confidence, LayersPanel::tr("Confidence (GYRO)"),
         LayersPanel::tr("Colours each minutia by your confidence in it")},
        {Layer::Rejected, LayersPanel::tr("Rejected minutiae"),
         LayersPanel::tr("Spurs, bridges and other points that failed verification. Double-click one to restore it")},
        {Layer::Pairs, LayersPanel::tr("Your pairs"),
         LayersPanel::tr("The numbers of the pairs that you made or accepted")},
        {Layer::Neurons, LayersPanel::tr("Neurons"),
         LayersPanel::tr("The marks that the classic SOM looks for on the known print")},
        {Layer::Estimates, LayersPanel::tr("SOM estimates"),
         LayersPanel::tr("Where the SOM puts each neuron at this step")},
        {Layer::Correspondences, LayersPanel::tr("Machine's pairs"),
         LayersPanel::tr("The same label on both prints for each pair that the SOM found")},
        {Layer::Disagreements, LayersPanel::tr("Disagreements"),
         LayersPanel::tr("Clear places and minutiae in which the prints differ")},
        {Layer::Agreement, LayersPanel::tr("Agreement map"),
         LayersPanel::tr(
             "Orange where clear ridges differ, and blue where they line up, as parallel ridges do on any finger")},
        {Layer::Mesh, LayersPanel::tr("Deformation mesh"),
         LayersPanel::tr("A square grid on the questioned print, and where it lies on the known one")},
        {Layer::ThinnedRidges, LayersPanel::tr("Thinned ridges"), LayersPanel::tr("The centre line of each ridge")},
        {Layer::Orientation, LayersPanel::tr("Orientation"), LayersPanel::tr("The flow of the ridges")},
        {Layer::RidgeArea, LayersPanel::tr("Ridge area"), LayersPanel::tr("Shades what was left out in blue")},
        {Layer::Quality, LayersPanel::tr("Quality"),
         LayersPanel::tr("Orange where the image does not bear out the enhanced ridges")},
        {Layer::SingularPoints, LayersPanel::tr("Core and deltas"), LayersPanel::tr("Drag one to move it")},
        {Layer::CoreSearch, LayersPanel::tr("Core search"),
         LayersPanel::tr("The normals of the upper ridges, and the blocks that found the core")},
        {Layer::CoreBlocks, LayersPanel::tr("Core-point blocks"),
         LayersPanel::tr("Each block shows its four-direction histogram as a star. Point at one for its counts")},
        {Layer::BlockDifferences, LayersPanel::tr("Block differences"),
         LayersPanel::tr("Orange where a block's orientation differs from the other print's")},
    };
}

QComboBox* gridChooser(ViewState& view) {
    auto* chooser = new QComboBox;
    chooser->setObjectName("grid");
    chooser->setAccessibleName(LayersPanel::tr("Size of the block grid"));
    chooser->setFocusPolicy(Qt::TabFocus);
    for (const GridShape& shape : gridShapes) {
        chooser->addItem(LayersPanel::tr("%1 × %2 blocks").arg(shape.rows).arg(shape.columns));
    }
    chooser->hide();
    QObject::connect(&view, &ViewState::changed, chooser, [&view, chooser] {
        const Layers& layers = view.settings().layers;
        chooser->setVisible(layers.contains(Layer::CoreBlocks) || layers.contains(Layer::BlockDifferences));
    });
    QObject::connect(chooser, &QComboBox::activated, &view, [&view](int index) {
        view.set(&ViewSettings::grid, gridShapes.at(static_cast<std::size_t>(index)));
    });
    return chooser;
}

} // namespace

LayersPanel::LayersPanel(Workbench& workbench) {
    ViewState& view = workbench.view;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 8, 4);
    layout->setSpacing(0);
    for (const LayerEntry& entry : layerEntries()) {
        if (entry.layer == Layer::Estimates || entry.layer == Layer::ThinnedRidges ||
            entry.layer == Layer::SingularPoints) {
            layout->addSpacing(6);
        }
        auto* box = new QCheckBox(entry.name);
        box->setToolTip(entry.explanation);
        box->setFocusPolicy(Qt::TabFocus); // A click leaves the keys, Space above all, with the canvas.
        box->setMinimumHeight(20);
        const auto follow = [box, &view, layer = entry.layer] {
            box->setChecked(view.settings().layers.contains(layer));
        };
        follow();
        connect(&view, &ViewState::changed, box, follow);
        connect(box, &QCheckBox::clicked, &view,
                [&view, layer = entry.layer](bool shown) { view.showLayer(layer, shown); });
        layout->addWidget(box);
        if (entry.layer == Layer::Neurons) {
            box->hide();
            connect(&workbench.comparer, &Comparer::changed, box,
                    [box, &workbench] { box->setVisible(workbench.comparer.options().method == Method::Classic); });
        }
    }
    auto* gridRow = new QHBoxLayout;
    gridRow->setContentsMargins(20, 3, 0, 0);
    gridRow->addWidget(gridChooser(view));
    layout->addLayout(gridRow);

    layout->addSpacing(10);
    layout->addWidget(new Legend(workbench));
    layout->addStretch();
}

} // namespace ridgemark
