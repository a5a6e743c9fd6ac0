#pragma once

#include "engine/core/scale.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;

namespace ridgemark {

/// Asks how far apart two points on a ruler are.
class CalibrationDialog : public QDialog {
    Q_OBJECT

public:
    CalibrationDialog(double pixels, QWidget* parent);

    [[nodiscard]] Scale scale() const;

private:
    double pixels_;
    QDoubleSpinBox* length_;
    QComboBox* unit_;
};

} // namespace ridgemark
