#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/theme/theme.h"
#include "ui/workbench/workbench.h"

namespace ridgemark {
namespace {

void bindOverlays(const Actions& actions, Workbench& workbench) {
    ViewState& view = workbench.view;
    for (const auto& [act, mode] : {std::pair(Act::Blend, WarpMode::Blend), std::pair(Act::Flicker, WarpMode::Flicker),
                                    std::pair(Act::Swipe, WarpMode::Swipe)}) {
        QAction* action = actions[act];
        actions.on(act, [&view, own = mode](bool on) { view.set(&ViewSettings::warp, on ? own : WarpMode::Off); });
        QObject::connect(&view, &ViewState::changed, action,
                         [&view, action, own = mode] { action->setChecked(view.settings().warp == own); });
    }
    actions[Act::GhostCursor]->setChecked(view.settings().ghostCursor);
    actions.on(Act::GhostCursor, [&view](bool on) { view.set(&ViewSettings::ghostCursor, on); });
    const auto enable = [actions, &workbench] {
        for (const Act act : {Act::Align, Act::Blend, Act::Flicker, Act::Swipe}) {
            actions[act]->setEnabled(workbench.alignment() != nullptr);
        }
    };
    QObject::connect(&workbench.comparer, &Comparer::runChanged, actions[Act::Align], enable);
    enable();
}

/// A drag counts once it is released. While a case hides the knowns, there is nothing to compare.
void bindLiveComparison(QAction* live, Workbench& workbench) {
    const auto follow = [live, &comparer = workbench.comparer] {
        if (live->isChecked() && comparer.canCompare() && !comparer.comparing() &&
            (!comparer.run() || comparer.stale())) {
            comparer.compare(comparer.run() && comparer.run()->comparison.options.guided.tryMirrored);
        }
    };
    QObject::connect(live, &QAction::toggled, live, follow);
    QObject::connect(&workbench.document, &Document::recorded, live, follow, Qt::QueuedConnection);
}

} // namespace

void bindRunActions(const Actions& actions, Workbench& workbench) {
    Playback& playback = workbench.playback;
    const auto compare = [&workbench](bool tryMirrored) {
        // Only when asked for: a run that comes by itself must not take the grades away.
        if (workbench.view.settings().layers.contains(Layer::Confidence)) {
            workbench.view.showLayer(Layer::Estimates, true);
        }
        workbench.comparer.compare(tryMirrored);
    };
    actions.on(Act::Compare, [compare] { compare(false); });
    actions.on(Act::CompareMirrored, [compare] { compare(true); });
    QObject::connect(actions[Act::ClassicMethod], &QAction::toggled, &workbench.comparer, [&](bool classic) {
        CompareOptions options = workbench.comparer.options();
        options.method = classic ? Method::Classic : Method::Guided;
        workbench.comparer.setOptions(options);
    });
    bindOverlays(actions, workbench);
    bindLiveComparison(actions[Act::LiveCompare], workbench);
    actions.on(Act::Cancel, [&] { workbench.jobs.cancelAll(); });
    actions.on(Act::Play, [&](bool playing) { playback.setPlaying(playing); });
    actions.on(Act::FirstStep, [&] { playback.seek(0); });
    actions.on(Act::PreviousApplied, [&] { playback.seekApplied(-1); });
    actions.on(Act::PreviousStep, [&] { playback.seek(playback.step() - 1); });
    actions.on(Act::NextStep, [&] { playback.seek(playback.step() + 1); });
    actions.on(Act::NextApplied, [&] { playback.seekApplied(1); });
    actions.on(Act::ResultStep, [&] { playback.seek(playback.resultStep()); });

    QAction* play = actions[Act::Play];
    QObject::connect(play, &QAction::toggled, play,
                     [play](bool playing) { play->setIcon(themedIcon(playing ? "pause" : "play")); });
    const auto enable = [actions, &workbench] {
        actions[Act::ClassicMethod]->setChecked(workbench.comparer.options().method == Method::Classic);
        actions[Act::Compare]->setEnabled(workbench.comparer.canCompare());
        actions[Act::CompareMirrored]->setEnabled(workbench.comparer.canCompare() &&
                                                  workbench.comparer.options().method == Method::Guided);
        actions[Act::Cancel]->setEnabled(workbench.jobs.busy());
        actions[Act::Play]->setChecked(workbench.playback.playing());
        for (const Act act : {Act::Play, Act::FirstStep, Act::PreviousApplied, Act::PreviousStep, Act::NextStep,
                              Act::NextApplied, Act::ResultStep}) {
            actions[act]->setEnabled(workbench.playback.trace() != nullptr);
        }
    };
    QObject::connect(&workbench.comparer, &Comparer::changed, play, enable);
    QObject::connect(&workbench.jobs, &JobRunner::changed, play,
                     [cancel = actions[Act::Cancel], &workbench] { cancel->setEnabled(workbench.jobs.busy()); });
    QObject::connect(&playback, &Playback::changed, play, enable);
    enable();
}

} // namespace ridgemark
