#pragma once

#include <QCoreApplication>
#include <QSpinBox>

#include <optional>

namespace ridgemark {

/// The resolution of many images at once. By default each one's own is found.
class ResolutionField : public QSpinBox {
    Q_DECLARE_TR_FUNCTIONS(ResolutionField)

public:
    ResolutionField();

    [[nodiscard]] std::optional<double> ppi() const;
    void stepBy(int steps) override;
};

} // namespace ridgemark
