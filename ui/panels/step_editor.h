#pragma once

#include "engine/core/print.h"

#include <QStackedWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSlider;

namespace ridgemark {

class LevelsPlot;

/// The controls for one adjustment of a print.
class StepEditor : public QStackedWidget {
    Q_OBJECT

public:
    StepEditor();

    void showStep(const Print& print, std::size_t step);

signals:
    /// A drag begins, or a value is about to be typed. What follows until the next time undoes as one.
    void begun();
    void edited(const ridgemark::Adjustment& adjustment);

private:
    struct Dial {
        QDoubleSpinBox* number = nullptr;
        QSlider* slider = nullptr;
    };

    QFormLayout* addPage();
    QDoubleSpinBox* addNumber(QFormLayout* page, const char* name, const QString& label, double least, double most,
                              int decimals);
    Dial addDial(const char* name, const QString& label, int least, int most, int decimals, const QString& unit);
    void makeLevelsPage();

    QComboBox* channel_;
    LevelsPlot* plot_;
    QDoubleSpinBox* black_ = nullptr;
    QDoubleSpinBox* gamma_ = nullptr;
    QDoubleSpinBox* white_ = nullptr;
    Dial contrast_;
    Dial angle_;
    Print histogramSource_;
};

} // namespace ridgemark
