#include "ui/document/workbench.h"

namespace ridgemark {

Workbench::Workbench() {
    QObject::connect(&comparer, &Comparer::runChanged, &playback, [this] {
        const std::shared_ptr<const Run>& run = comparer.run();
        const bool traced = run && run->comparison.match.trace;
        playback.setTrace(traced ? std::shared_ptr<const Trace>(run, &*run->comparison.match.trace) : nullptr);
    });
}

Scene Workbench::scene(Role role) const {
    const std::optional<PrintId> id = document.shown(role);
    const ViewSettings& settings = view.settings();
    if (!id || settings.marksHidden) {
        return {};
    }
    const PrintState& state = document.state(*id);
    Scene shown{.role = role, .layers = settings.layers, .grid = settings.grid, .marks = state.marks};
    if (state.findings) {
        shown.analysis = &state.findings->analysis;
        shown.pictures = &state.findings->pictures;
    }
    if (document.selection().print == *id) {
        shown.selected = document.selection().minutiae;
    }
    for (const Minutia& minutia : state.marks.minutiae) {
        if (role == Role::Questioned && comparer.isNeuron(minutia)) {
            shown.neurons.insert(minutia.id);
        }
    }
    if (const Trace* trace = playback.trace()) {
        const Run& run = *comparer.run();
        shown.frame = TraceFrame{.neurons = trace->neurons,
                                 .states = playback.states(),
                                 .step = &trace->steps.at(static_cast<std::size_t>(playback.step())),
                                 .knownPixelsPerQuestioned = run.knownPixelsPerQuestioned,
                                 .truth = run.truth,
                                 .stale = comparer.stale()};
        if (role == Role::Known && run.truth && shown.shows(Layer::Estimates)) {
            shown.layers.erase(Layer::Minutiae); // Red is the truth here, and must not mean two things.
        }
    }
    return shown;
}

} // namespace ridgemark
