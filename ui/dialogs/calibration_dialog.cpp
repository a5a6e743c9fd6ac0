#include "ui/dialogs/calibration_dialog.h"

#include "engine/core/scale.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace ridgemark {

CalibrationDialog::CalibrationDialog(double pixels, QWidget* parent)
    : QDialog(parent), pixels_(pixels), length_(new QDoubleSpinBox), unit_(new QComboBox) {
    setWindowTitle(tr("Calibrate"));
    length_->setAccessibleName(tr("Distance on the ruler"));
    length_->setDecimals(3);
    length_->setRange(0.001, 1000);
    length_->setValue(10);
    length_->selectAll();
    unit_->setAccessibleName(tr("Unit"));
    unit_->addItem(tr("mm"), millimetresPerInch);
    unit_->addItem(tr("inches"), 1.0);
    QLabel* outcome = makeLabel({}, "quiet");
    const DialogButtons buttons = makeDialogButtons(*this, tr("Set the Scale"));

    auto* row = new QHBoxLayout;
    row->addWidget(length_, 1);
    row->addWidget(unit_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        makeLabel(tr("The two points are %L1 pixels apart. On the ruler, that is:").arg(pixels, 0, 'f', 1)));
    layout->addLayout(row);
    layout->addWidget(outcome);
    layout->addWidget(buttons.box);

    const auto follow = [this, outcome, confirm = buttons.confirm] {
        const double ppi = scale().ppi;
        confirm->setEnabled(ppi >= lowestPpi && ppi <= highestPpi);
        outcome->setText((confirm->isEnabled() ? tr("That makes %L1 ppi.")
                                               : tr("That would make %L1 ppi. Check the distance and the unit."))
                             .arg(ppi, 0, 'f', 0));
    };
    connect(length_, &QDoubleSpinBox::valueChanged, this, follow);
    connect(unit_, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

Scale CalibrationDialog::scale() const {
    return {pixels_ / length_->value() * unit_->currentData().toDouble(), ScaleSource::Measured};
}

} // namespace ridgemark
