#include "ui/shell/pane_pair.h"

#include "ui/actions/actions.h"
#include "ui/canvas/canvas.h"
#include "ui/document/workbench.h"
#include "ui/panels/print_pane.h"

#include <QApplication>

namespace ridgemark {
namespace {

constexpr double zoomPerKeyPress = 1.5;

Role oppositeOf(Role role) {
    return role == Role::Questioned ? Role::Known : Role::Questioned;
}

} // namespace

PanePair::PanePair(Workbench& workbench, const Actions& actions) : workbench_(workbench), link_(actions[Act::Link]) {
    setChildrenCollapsible(false);
    setHandleWidth(1);
    for (const Role role : roles) {
        auto* added = new PrintPane(workbench, actions, role);
        panes_.at(static_cast<std::size_t>(role)) = added;
        addWidget(added);
        connect(&added->canvas(), &Canvas::navigated, this,
                [this, role](const ViewTransform& before, const ViewTransform& after) {
                    if (link_->isChecked()) {
                        Canvas& other = pane(oppositeOf(role)).canvas();
                        other.setView(other.view().following(before, after));
                    }
                });
    }
    setSizes({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX});
    connect(qApp, &QApplication::focusChanged, &pane(Role::Questioned), [this](QWidget*, QWidget* now) {
        for (const Role role : roles) {
            if (now == &pane(role).canvas()) {
                focused_ = role;
                markActivePane();
            }
        }
    });
    connect(&workbench.document, &Document::changed, this, &PanePair::markActivePane);
    bindViewActions(actions);
}

Role PanePair::activeRole() const {
    return workbench_.document.shown(focused_) ? focused_ : oppositeOf(focused_);
}

void PanePair::bindViewActions(const Actions& actions) {
    const auto bind = [&](Act act, std::function<void(Canvas&)> change) {
        actions.on(act, [this, change = std::move(change)] {
            change(pane(activeRole()).canvas());
            if (link_->isChecked()) {
                change(pane(oppositeOf(activeRole())).canvas());
            }
        });
    };
    bind(Act::Fit, &Canvas::fit);
    bind(Act::ZoomIn, [](Canvas& canvas) { canvas.setView(canvas.view().zoomed(zoomPerKeyPress)); });
    bind(Act::ZoomOut, [](Canvas& canvas) { canvas.setView(canvas.view().zoomed(1 / zoomPerKeyPress)); });
    bind(Act::ActualSize, [](Canvas& canvas) {
        canvas.setView(canvas.view().zoomed(1 / (canvas.view().zoom * canvas.devicePixelRatio())));
    });
    bind(Act::Upright, [](Canvas& canvas) {
        ViewTransform view = canvas.view();
        view.angle = 0;
        canvas.setView(view);
    });
}

void PanePair::markActivePane() {
    for (const Role role : roles) {
        pane(role).setActive(role == activeRole() && workbench_.document.shown(role));
    }
    emit activeRoleChanged();
}

} // namespace ridgemark
