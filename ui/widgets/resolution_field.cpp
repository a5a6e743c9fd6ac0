#include "ui/widgets/resolution_field.h"

#include "engine/core/scale.h"

namespace ridgemark {

ResolutionField::ResolutionField() {
    setRange(lowestPpi - 1, highestPpi);
    setSingleStep(50);
    setSpecialValueText(tr("Automatic ppi"));
    setMinimumWidth(fontMetrics().horizontalAdvance(specialValueText()) + 36);
    setSuffix(tr(" ppi"));
    setAccessibleName(tr("Resolution"));
    setToolTip(tr("The resolution of all the images. Automatic takes each file's tag or ridge spacing."));
}

std::optional<double> ResolutionField::ppi() const {
    return value() > minimum() ? std::optional<double>(value()) : std::nullopt;
}

void ResolutionField::stepBy(int steps) {
    if (!ppi() && steps > 0) {
        setValue(static_cast<int>(workingPpi));
    } else {
        QSpinBox::stepBy(steps);
    }
}

} // namespace ridgemark
