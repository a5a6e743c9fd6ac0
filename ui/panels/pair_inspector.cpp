#include "ui/panels/pair_inspector.h"

#include "engine/inspection/mark_fit.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/workbench/workbench.h"

#include <QPainter>

namespace ridgemark {
namespace {

constexpr double inspectedMillimetres = 3.5;
constexpr int inspectorGap = 4;
constexpr int inspectorCaption = 24;

} // namespace

PairInspector::PairInspector(const Workbench& workbench) : workbench_(workbench) {
    setAccessibleName(tr("The selected pair, enlarged"));
    connect(&workbench.pairing, &Pairing::changed, this, qOverload<>(&QWidget::update));
    connect(&workbench.view, &ViewState::changed, this, qOverload<>(&QWidget::update));
}

std::optional<PairInspector::Inspection> PairInspector::inspect() const {
    const PairRow* row = workbench_.pairing.current();
    if (row == nullptr) {
        return std::nullopt;
    }
    const Document& document = workbench_.document;
    const Analysis* questioned = document.state(*document.shown(Role::Questioned)).usableAnalysis();
    const Analysis* known = document.state(*document.shown(Role::Known)).usableAnalysis();
    if (questioned == nullptr || known == nullptr) {
        return std::nullopt;
    }
    const Affine& fromQuestioned = questioned->working.fromOriginal;
    const Affine& fromKnown = known->working.fromOriginal;
    const MatchPictures* alignment = workbench_.alignment();
    const bool mirrored =
        alignment != nullptr &&
        fromQuestioned.inverse().then(alignment->questioned.toOther->overall()).then(fromKnown).mirrors();
    const MarkFit fit = fitMarks({questioned->ridges.enhanced, mapped(row->questioned, fromQuestioned)},
                                 {known->ridges.enhanced, mapped(row->known, fromKnown)}, mirrored);
    return Inspection{fromQuestioned.then(fit.toKnown).then(fromKnown.inverse()),
                      row->similarity.value_or(fit.similarity)};
}

void PairInspector::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<Inspection> inspection = inspect();
    if (!inspection) {
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().color(QPalette::Shadow));
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         workbench_.pairing.rows().empty() ? tr("Compare the prints, or make pairs with the Pair tool.")
                                                           : tr("Select a pair to see its two marks enlarged."));
        return;
    }
    const Document& document = workbench_.document;
    const ViewSettings& settings = workbench_.view.settings();
    const PairRow& row = *workbench_.pairing.current();
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter,
                     tr("Pair %1 · similarity %L2").arg(row.label()).arg(inspection->similarity, 0, 'f', 2));

    const double side = height() - inspectorCaption;
    const PrintId questioned = *document.shown(Role::Questioned);
    const double zoom = side / document.scale(questioned)->pixels(inspectedMillimetres);
    const Affine fromQuestioned = Affine::translation(-row.questioned.position)
                                      .then(orientationOf(document.print(questioned).print))
                                      .then(Affine::similarity(zoom, 0));
    for (const Role role : roles) {
        const bool known = role == Role::Known;
        const QRectF patch(known ? (width() + inspectorGap) / 2.0 : (width() - inspectorGap) / 2.0 - side, 0, side,
                           side);
        const Affine toPatch = (known ? inspection->toKnown.inverse() : Affine{})
                                   .then(fromQuestioned)
                                   .then(Affine::translation(fromQt(patch.center())));
        const PrintState& state = document.state(*document.shown(role));
        const BaseLayer layer = settings.originalShown ? BaseLayer::Original : state.plainLayer();
        painter.setClipRect(patch);
        painter.fillRect(patch, palette().dark());
        state.paint(painter, layer, toPatch);
        if (!settings.marksHidden) {
            paintMarker(painter, lookOf(inRole(row, role), toPatch), patch.center());
        }
        paintBadges(painter, state.badges(layer, toPatch), patch.adjusted(-4, -4, 0, 0));
    }
}

void PairInspector::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int largestSide = 220;
    setFixedHeight(std::min((width() - inspectorGap) / 2, largestSide) + inspectorCaption);
}

} // namespace ridgemark
