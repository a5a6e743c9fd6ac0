#pragma once

#include "engine/evaluation/known_transform.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace ridgemark {

/// Asks for one of the SOM paper's two transforms, or the user's own values.
class TransformDialog : public QDialog {
    Q_OBJECT

public:
    explicit TransformDialog(QWidget* parent);

    [[nodiscard]] KnownTransform transform() const;

private:
    QDoubleSpinBox* addValue(const QString& label, double least, double most, int decimals, const QString& unit);
    void takePreset();

    QFormLayout* form_;
    QComboBox* preset_;
    QDoubleSpinBox* scale_ = nullptr;
    QDoubleSpinBox* angle_ = nullptr;
    QDoubleSpinBox* shiftX_ = nullptr;
    QDoubleSpinBox* shiftY_ = nullptr;
};

} // namespace ridgemark
