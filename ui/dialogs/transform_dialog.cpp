#include "ui/dialogs/transform_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace ridgemark {
namespace {

constexpr int ownValuesIndex = 2;

} // namespace

TransformDialog::TransformDialog(QWidget* parent)
    : QDialog(parent), form_(new QFormLayout(this)), preset_(new QComboBox) {
    setWindowTitle(tr("Known Transform"));
    form_->addRow(makeParagraph(tr("Makes the known print from the questioned one. Red then shows the true positions, "
                                   "and the SOM's error is plotted."),
                                "quiet"));
    preset_->addItems({tr("Affine-1"), tr("Affine-2"), tr("Your own values")});
    form_->addRow(tr("&Transform"), preset_);
    scale_ = addValue(tr("&Scale"), 0.5, 2, 2, {});
    scale_->setSingleStep(0.01);
    angle_ = addValue(tr("T&urn clockwise"), -180, 180, 1, tr("°"));
    shiftX_ = addValue(tr("Shift &right"), -1000, 1000, 1, tr(" px"));
    shiftY_ = addValue(tr("Shift &down"), -1000, 1000, 1, tr(" px"));

    const DialogButtons buttons = makeDialogButtons(*this, tr("Make the Print"));
    form_->addRow(buttons.box);
    connect(preset_, &QComboBox::activated, this, &TransformDialog::takePreset);
    takePreset();
    constexpr int comfortableWidth = 380;
    resize(comfortableWidth, heightForWidth(comfortableWidth));
}

KnownTransform TransformDialog::transform() const {
    return {scale_->value(), radians(angle_->value()), {shiftX_->value(), shiftY_->value()}};
}

QDoubleSpinBox* TransformDialog::addValue(const QString& label, double least, double most, int decimals,
                                          const QString& unit) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSuffix(unit);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this] { preset_->setCurrentIndex(ownValuesIndex); });
    form_->addRow(label, box);
    return box;
}

void TransformDialog::takePreset() {
    const int index = preset_->currentIndex();
    if (index != ownValuesIndex) {
        const KnownTransform preset = index == 0 ? KnownTransform::affine1() : KnownTransform::affine2();
        scale_->setValue(preset.scale);
        angle_->setValue(degrees(preset.angle));
        shiftX_->setValue(preset.shift.x);
        shiftY_->setValue(preset.shift.y);
        preset_->setCurrentIndex(index);
    }
}

} // namespace ridgemark
