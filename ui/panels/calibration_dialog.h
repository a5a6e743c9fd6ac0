#pragma once

#include "engine/core/scale.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;

namespace ridgemark {

/// No real image of a finger lies outside these.
inline constexpr double leastGivenPpi = 100;
inline constexpr double mostGivenPpi = 20'000;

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
