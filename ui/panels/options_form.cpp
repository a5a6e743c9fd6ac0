#include "ui/panels/options_form.h"

#include "ui/document/comparer.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

namespace ridgemark {

template <typename Value>
void OptionsForm::addField(Value ClassicOptions::* option, const Field& field) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(field.name);
    box->setToolTip(field.explanation);
    box->setDecimals(field.decimals);
    box->setRange(field.least, field.most);
    box->setSingleStep(field.step);
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(fontMetrics().horizontalAdvance("0000000") + 30);
    const auto follow = [this, box, option] {
        // Setting the value that is being typed would move the text cursor.
        if (const auto value = static_cast<double>(comparer_.options().classic.*option); value != box->value()) {
            box->setValue(value);
        }
    };
    follow();
    connect(&comparer_, &Comparer::changed, box, follow);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, option](double value) {
        ClassicOptions classic = comparer_.options().classic;
        classic.*option = static_cast<Value>(value);
        setClassic(classic);
    });
    form_->addRow(field.label, box);
    form_->setAlignment(box, Qt::AlignRight);
}

OptionsForm::OptionsForm(Comparer& comparer) : comparer_(comparer), form_(new QFormLayout(this)) {
    using Options = ClassicOptions;
    form_->setContentsMargins({});
    form_->setVerticalSpacing(4);
    addField(&Options::iterations, {"iterations", tr("Iterations"), tr("How many inputs are presented to the map"), 1,
                                    Options::mostIterations, 500});
    addField(&Options::epochLength,
             {"epochLength", tr("Epoch length p"), tr("Iterations in each epoch"), 1, Options::mostIterations, 50});
    addField(&Options::learningRate,
             {"learningRate", tr("Learning rate L"),
              tr("The share of the learning rate that is kept from one epoch to the next"), 0.001, 1, 0.001, 3});
    addField(&Options::neighbourhoodDecay,
             {"decay", tr("Decay a"),
              tr("The share of the neighbourhood's radius that is kept from one epoch to the next"), 0.01, 1, 0.05, 2});
    addField(&Options::inputWidth, {"inputWidth", tr("Input width γ₀"), tr("How widely the first inputs are scattered"),
                                    0.1, Options::widestInput, 0.5, 1});
    addField(&Options::patchRadius,
             {"patchRadius", tr("Patch radius R"), tr("Of the ridge patches that are correlated, in pixels at 500 ppi"),
              Options::smallestPatchRadius, Options::largestPatchRadius, 1});
    addField(&Options::seed, {"seed", tr("Seed"), tr("The same seed gives the same run"), 0, 9'999'999, 1});

    auto* reset = new QPushButton(tr("Reset to Defaults"));
    reset->setObjectName("resetOptions");
    reset->setEnabled(false);
    connect(reset, &QPushButton::clicked, this, [this] { setClassic({}); });
    connect(&comparer, &Comparer::changed, reset,
            [this, reset] { reset->setEnabled(comparer_.options().classic != Options{}); });
    form_->addRow(reset);
}

void OptionsForm::setClassic(const ClassicOptions& classic) {
    CompareOptions options = comparer_.options();
    options.classic = classic;
    comparer_.setOptions(options);
}

} // namespace ridgemark
