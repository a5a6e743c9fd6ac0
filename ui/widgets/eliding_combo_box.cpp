#include "ui/widgets/eliding_combo_box.h"

#include <QStyleOptionComboBox>
#include <QStylePainter>

namespace ridgemark {

ElidingComboBox::ElidingComboBox() {
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ElidingComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    painter.drawText(field, Qt::AlignVCenter, fontMetrics().elidedText(currentText(), Qt::ElideMiddle, field.width()));
}

} // namespace ridgemark
