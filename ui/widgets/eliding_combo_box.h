#pragma once

#include <QComboBox>

namespace ridgemark {

/// Takes whatever width there is, and shortens its text in the middle to fit.
class ElidingComboBox : public QComboBox {
public:
    ElidingComboBox();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ridgemark
