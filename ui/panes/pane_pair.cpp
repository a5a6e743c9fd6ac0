#include "ui/panes/pane_pair.h"

#include "ui/actions/actions.h"
#include "ui/canvas/canvas.h"
#include "ui/panes/print_pane.h"
#include "ui/workbench/workbench.h"

#include <QApplication>

namespace ridgemark {
namespace {

constexpr double zoomPerKeyPress = 1.5;

} // namespace

PanePair::PanePair(Workbench& workbench, const Actions& actions)
    : workbench_(workbench), link_(actions[Act::Link]), sameScale_(actions[Act::SameScale]) {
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
                    shareScale(role);
                });
        connect(
            &added->canvas(), &Canvas::resized, this, [this] { shareScale(Role::Questioned); }, Qt::QueuedConnection);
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
    connect(&workbench.document, &Document::changed, this, [this] { shareScale(Role::Questioned); });
    connect(&workbench.pairing, &Pairing::chosen, this, &PanePair::centreOnPair);
    bindViewActions(actions);
}

Role PanePair::activeRole() const {
    return workbench_.document.shown(focused_) ? focused_ : oppositeOf(focused_);
}

std::optional<PrintId> PanePair::activePrint() const {
    return workbench_.document.shown(activeRole());
}

void PanePair::bindViewActions(const Actions& actions) {
    const auto bind = [&](Act act, std::function<void(Canvas&)> change) {
        actions.on(act, [this, change = std::move(change)] {
            change(pane(activeRole()).canvas());
            if (link_->isChecked()) {
                change(pane(oppositeOf(activeRole())).canvas());
            }
            shareScale(activeRole());
        });
    };
    bind(Act::Fit, &Canvas::fit);
    bind(Act::ZoomIn, [](Canvas& each) { each.setView(each.view().zoomed(zoomPerKeyPress)); });
    bind(Act::ZoomOut, [](Canvas& each) { each.setView(each.view().zoomed(1 / zoomPerKeyPress)); });
    bind(Act::ActualSize,
         [](Canvas& each) { each.setView(each.view().zoomed(1 / (each.view().zoom * each.devicePixelRatio()))); });
    bind(Act::WholeImage, &Canvas::fitWholeImage);
    bind(Act::Upright, &Canvas::setUpright);
    actions.on(Act::SameScale, [this] { shareScale(activeRole()); });
    actions.on(Act::OtherPane, [this] { canvas(oppositeOf(activeRole())).setFocus(); });
    actions.on(Act::Align, [this] { turnKnownToMatch(); });
}

void PanePair::markActivePane() {
    for (const Role role : roles) {
        pane(role).setActive(role == activeRole() && workbench_.document.shown(role));
    }
    emit activePrintChanged(activePrint());
}

void PanePair::shareScale(Role leader) {
    const std::optional<PrintPair> prints = workbench_.document.shownPair();
    if (!sameScale_->isChecked() || !prints) {
        return;
    }
    const std::optional<Scale> leading = workbench_.document.scale(inRole(*prints, leader));
    const std::optional<Scale> following = workbench_.document.scale(inRole(*prints, oppositeOf(leader)));
    if (leading && following) {
        Canvas& other = canvas(oppositeOf(leader));
        ViewTransform view = other.view();
        view.zoom = canvas(leader).view().zoom * leading->ppi / following->ppi;
        if (!qFuzzyCompare(view.zoom, other.view().zoom)) {
            other.setView(view);
        }
    }
}

void PanePair::turnKnownToMatch() {
    const Deformation& deformation = *workbench_.alignment()->questioned.toOther;
    const Affine toQuestioned = deformation.overall().inverse();
    Canvas& questioned = canvas(Role::Questioned);
    Canvas& known = canvas(Role::Known);
    // A known print was taken the right way round, so it is the questioned one that a mirrored reading flips.
    if (toQuestioned.then(questioned.toPane()).mirrors() != known.view().mirrored) {
        questioned.setView(questioned.view().orientedAs(questioned.toPane().then(Affine::mirror(1))));
    }
    const Affine toPane = toQuestioned.then(questioned.toPane());
    ViewTransform view = known.view().orientedAs(toPane);
    const Point centre = questioned.view().centre;
    view.centre = deformation.covers(centre) ? deformation(centre) : deformation.overall()(centre);
    view.zoom = toPane.scale();
    known.setView(view);
    shareScale(Role::Questioned);
}

void PanePair::centreOnPair() {
    for (const Role role : roles) {
        canvas(role).centreOn(inRole(*workbench_.pairing.current(), role).position);
    }
}

Canvas& PanePair::canvas(Role role) const {
    return pane(role).canvas();
}

} // namespace ridgemark
