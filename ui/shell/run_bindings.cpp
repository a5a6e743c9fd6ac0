#include "ui/actions/actions.h"
#include "ui/document/workbench.h"
#include "ui/shell/bindings.h"
#include "ui/theme/theme.h"

namespace ridgemark {

void bindRunActions(const Actions& actions, Workbench& workbench) {
    Playback& playback = workbench.playback;
    actions.on(Act::Compare, [&] { workbench.comparer.compare(); });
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
        actions[Act::Compare]->setEnabled(workbench.comparer.canCompare());
        actions[Act::Cancel]->setEnabled(workbench.jobs.busy());
        actions[Act::Play]->setChecked(workbench.playback.playing());
        for (const Act act : {Act::Play, Act::FirstStep, Act::PreviousApplied, Act::PreviousStep, Act::NextStep,
                              Act::NextApplied, Act::ResultStep}) {
            actions[act]->setEnabled(workbench.playback.trace() != nullptr);
        }
    };
    QObject::connect(&workbench.comparer, &Comparer::changed, play, enable);
    QObject::connect(&workbench.jobs, &JobRunner::changed, play, enable, Qt::QueuedConnection);
    QObject::connect(&playback, &Playback::changed, play, enable);
    enable();
}

} // namespace ridgemark
