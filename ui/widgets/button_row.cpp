#include "ui/widgets/button_row.h"

#include "ui/actions/actions.h"
#include "ui/theme/theme.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace ridgemark {

QBoxLayout* makeButtonRow(const Actions& actions, std::initializer_list<Act> acts) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const Act act : acts) {
        QToolButton* button = actions.makeButton(act, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text()) + 12);
        setLook(button, "outlined");
        row->addWidget(button, 1);
    }
    return row;
}

} // namespace ridgemark
