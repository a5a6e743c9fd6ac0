#include "engine/matching/trace.h"

#include <algorithm>

namespace ridgemark {

void TraceStep::applyTo(std::span<NeuronState> states) const {
    if (kind == StepKind::Seed || kind == StepKind::Result) {
        std::ranges::fill(states, NeuronState{});
    }
    for (const NeuronChange& change : changes) {
        states[change.neuron] = change.state;
    }
}

std::vector<NeuronState> Trace::statesAt(std::size_t step) const {
    std::vector<NeuronState> states(neurons.size());
    for (const TraceStep& replayed : std::span(steps).first(std::min(step + 1, steps.size()))) {
        replayed.applyTo(states);
    }
    return states;
}

void Trace::map(const Affine& questionedMap, const Affine& knownMap) {
    for (TraceNeuron& neuron : neurons) {
        neuron.questioned = questionedMap(neuron.questioned);
    }
    const auto scale = static_cast<float>(questionedMap.scale());
    for (TraceStep& step : steps) {
        step.input = knownMap(step.input);
        step.radius *= scale;
        for (NeuronChange& change : step.changes) {
            change.state.known = knownMap(change.state.known);
        }
    }
}

} // namespace ridgemark
