#include "ui/panels/step_editor.h"

#include "ui/document/print_text.h"
#include "ui/plots/levels_plot.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>

namespace ridgemark {

StepEditor::StepEditor() : channel_(new QComboBox), plot_(new LevelsPlot) {
    // One page for each kind of Adjustment, in its order.
    channel_->setObjectName("channel");
    channel_->addItems(channelNames());
    addPage()->addRow(tr("Channel"), channel_);
    connect(channel_, &QComboBox::activated, this, [this](int index) {
        emit begun();
        emit edited(ChooseChannel{static_cast<Channel>(index)});
    });
    makeLevelsPage();
    contrast_ = addDial("strength", tr("Strength"), 0, 100, 0, tr("%"));
    connect(contrast_.number, &QDoubleSpinBox::valueChanged, this,
            [this](double percent) { emit edited(LocalContrast{percent / 100}); });
    addPage();
    angle_ = addDial("angle", tr("Anticlockwise"), -180, 180, 1, tr("°"));
    connect(angle_.number, &QDoubleSpinBox::valueChanged, this,
            [this](double angle) { emit edited(Rotate{radians(angle)}); });
    addPage();
}

void StepEditor::showStep(const Print& print, std::size_t step) {
    const Adjustment& adjustment = print.adjustments.at(step);
    setCurrentIndex(static_cast<int>(adjustment.index()));
    const QSignalBlocker silence(this);
    if (const auto* choice = std::get_if<ChooseChannel>(&adjustment)) {
        channel_->setCurrentIndex(static_cast<int>(choice->channel));
    } else if (const auto* contrast = std::get_if<LocalContrast>(&adjustment)) {
        contrast_.number->setValue(100 * contrast->strength);
    } else if (const auto* rotate = std::get_if<Rotate>(&adjustment)) {
        angle_.number->setValue(degrees(rotate->angle));
    } else if (const auto* levels = std::get_if<Levels>(&adjustment)) {
        plot_->setLevels(*levels);
        black_->setRange(0, qRound(255 * levels->white) - 1);
        white_->setRange(qRound(255 * levels->black) + 1, 255);
        black_->setValue(255 * levels->black);
        white_->setValue(255 * levels->white);
        gamma_->setValue(levels->gamma);
        // What reaches this step: those before it, and the channel wherever that stands.
        Print source{.image = print.image, .region = print.region};
        for (std::size_t other = 0; other < print.adjustments.size(); ++other) {
            if (other < step || std::holds_alternative<ChooseChannel>(print.adjustments[other])) {
                source.adjustments.push_back(print.adjustments[other]);
            }
        }
        if (std::exchange(histogramSource_, source) != source) {
            plot_->setHistogram(toneHistogram(source));
        }
    }
}

QFormLayout* StepEditor::addPage() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    addWidget(page);
    return form;
}

QDoubleSpinBox* StepEditor::addNumber(QFormLayout* page, const char* name, const QString& label, double least,
                                      double most, int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setAlignment(Qt::AlignRight);
    box->setMinimumWidth(64);
    connect(box, &QDoubleSpinBox::editingFinished, this, &StepEditor::begun);
    page->addRow(label, box);
    return box;
}

StepEditor::Dial StepEditor::addDial(const char* name, const QString& label, int least, int most, int decimals,
                                     const QString& unit) {
    QFormLayout* page = addPage();
    const Dial dial{addNumber(page, name, label, least, most, decimals), new QSlider(Qt::Horizontal)};
    dial.number->setSuffix(unit);
    dial.slider->setRange(least, most);
    dial.slider->setAccessibleName(label);
    page->addRow(dial.slider);
    connect(dial.slider, &QSlider::sliderPressed, this, &StepEditor::begun);
    connect(dial.slider, &QSlider::valueChanged, dial.number, &QDoubleSpinBox::setValue);
    connect(dial.number, &QDoubleSpinBox::valueChanged, dial.slider, [slider = dial.slider](double value) {
        const QSignalBlocker silence(slider);
        slider->setValue(qRound(value));
    });
    return dial;
}

void StepEditor::makeLevelsPage() {
    QFormLayout* page = addPage();
    page->addRow(plot_);
    black_ = addNumber(page, "black", tr("Black"), 0, 254, 0);
    gamma_ = addNumber(page, "gamma", tr("Gamma"), 0.1, 6, 2);
    gamma_->setSingleStep(0.05);
    white_ = addNumber(page, "white", tr("White"), 1, 255, 0);
    for (const QDoubleSpinBox* box : {black_, gamma_, white_}) {
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this] { emit edited(Levels{black_->value() / 255, white_->value() / 255, gamma_->value()}); });
    }
    auto* automatic = new QPushButton(tr("Automatic"));
    automatic->setObjectName("automaticLevels");
    automatic->setToolTip(tr("Spread the region's greys over the full range"));
    page->addRow(automatic);
    connect(automatic, &QPushButton::clicked, this, [this] {
        emit begun();
        emit edited(automaticLevels(plot_->histogram()));
    });
    connect(plot_, &LevelsPlot::grabbed, this, &StepEditor::begun);
    connect(plot_, &LevelsPlot::dragged, this, [this](const Levels& levels) { emit edited(levels); });
}

} // namespace ridgemark
