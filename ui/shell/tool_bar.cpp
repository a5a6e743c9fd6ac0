#include "ui/shell/tool_bar.h"

#include "ui/actions/actions.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QToolButton>

namespace ridgemark {
namespace {

QComboBox* methodChooser(QAction* classic) {
    auto* chooser = new QComboBox;
    chooser->setObjectName("method");
    chooser->setAccessibleName(ToolBar::tr("Method"));
    chooser->setToolTip(
        ToolBar::tr("The guided SOM takes any turn and any fragment.\nThe classic SOM is the published method."));
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->addItems({ToolBar::tr("Guided SOM"), ToolBar::tr("Classic SOM")});
    QObject::connect(chooser, &QComboBox::activated, classic,
                     [classic](int index) { classic->setChecked(index == 1); });
    QObject::connect(classic, &QAction::toggled, chooser, [chooser](bool on) { chooser->setCurrentIndex(on ? 1 : 0); });
    return chooser;
}

} // namespace

ToolBar::ToolBar(const Actions& actions) : QToolBar(tr("Tools")) {
    setObjectName("tools");
    setMovable(false);
    setIconSize({18, 18});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto addGroup = [&](std::initializer_list<Act> acts, bool areTools) {
        addSeparator();
        for (const Act act : acts) {
            QToolButton* button = actions.makeButton(act);
            addWidget(button);
            if (areTools) {
                tools_.push_back(button);
            }
        }
    };
    addActions({actions[Act::OpenQuestioned], actions[Act::OpenKnown]});
    addWidget(actions.makeButton(Act::SaveCase));
    addGroup({Act::Undo, Act::Redo}, false);
    addGroup({Act::SelectTool, Act::LassoTool}, true);
    addGroup({Act::EndingTool, Act::BifurcationTool, Act::UnknownTool, Act::CoreTool, Act::DeltaTool, Act::PairTool},
             true);
    addGroup({Act::RegionTool, Act::MeasureTool, Act::CalibrateTool}, true);
    addGroup({Act::Fit, Act::Link, Act::SameScale, Act::Align}, false);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addWidget(methodChooser(actions[Act::ClassicMethod]));
    addAction(actions[Act::Compare]);
    setLook(widgetForAction(actions[Act::Compare]), "primary");
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    int widthWithNames = sizeHint().width();
    for (const QToolButton* tool : tools_) {
        if (tool->toolButtonStyle() == Qt::ToolButtonIconOnly) {
            widthWithNames += fontMetrics().horizontalAdvance(tool->text()) + 24;
        }
    }
    for (QToolButton* tool : tools_) {
        tool->setToolButtonStyle(width() >= widthWithNames ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
    QToolBar::resizeEvent(event);
}

} // namespace ridgemark
