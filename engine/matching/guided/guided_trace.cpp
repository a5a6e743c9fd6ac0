#include "engine/matching/guided/guided_trace.h"

#include <algorithm>

namespace ridgemark {
namespace {

NeuronState stateAt(Point position, const Neuron& neuron) {
    return {position, std::max(neuron.fit.similarity, 0.0F),
            neuron.settled ? NeuronStatus::Settled : NeuronStatus::Failed};
}

} // namespace

GuidedTrace::GuidedTrace(const GuidedPrint& questioned, const GuidedPrint& known)
    : questioned_(questioned), known_(known) {
    for (int site = 0; site < questioned.lattice.siteCount(); ++site) {
        if (questioned.lattice[site].patch >= 0) {
            trace_.neurons.push_back({questioned.lattice.positionOf(site)});
        }
    }
    for (const Landmark& landmark : questioned.landmarks) {
        trace_.neurons.push_back({landmark.marked, landmark.id});
    }
    trace_.steps.push_back({.kind = StepKind::Start});
}

void GuidedTrace::addAttempt(const GrowingMap& map) {
    trace_.steps.push_back(wholeMapStep(map, StepKind::Seed));
}

void GuidedTrace::addWinner(const GrowingMap& map, const Evidence& evidence) {
    float meanSimilarity = 0;
    for (const int site : map.winners()) {
        TraceStep step = stepOf(map, site, site == map.winners().front() ? StepKind::Seed : StepKind::Update);
        meanSimilarity += addNeuron(map, site, step);
        step.meanSimilarity = meanSimilarity;
        trace_.steps.push_back(std::move(step));
    }

    TraceStep result = wholeMapStep(map, StepKind::Result);
    result.winner.reset();
    for (NeuronChange& change : result.changes) {
        if (trace_.neurons[change.neuron].mark) {
            change.state.status = NeuronStatus::Failed;
        }
    }
    for (const LandmarkPair& pair : evidence.pairs) {
        result.changes.push_back(
            {landmarkNeuron(pair.questioned),
             {known_.landmarks[pair.known].marked, std::max(pair.similarity, 0.0F), NeuronStatus::Settled}});
    }
    trace_.resultStep = trace_.steps.size();
    trace_.steps.push_back(std::move(result));
}

TraceStep GuidedTrace::stepOf(const GrowingMap& map, int site, StepKind kind) const {
    const Neuron& neuron = map[site];
    return {.kind = kind,
            .winner = static_cast<std::uint32_t>(questioned_.lattice[site].patch),
            .input = neuron.settled ? neuron.map.position - neuron.fit.shift : neuron.map.position,
            .applied = neuron.settled,
            .radius = 1.5F * Lattice::pitch};
}

TraceStep GuidedTrace::wholeMapStep(const GrowingMap& map, StepKind kind) const {
    TraceStep step = stepOf(map, map.winners().front(), kind);
    for (const int site : map.winners()) {
        step.meanSimilarity += addNeuron(map, site, step);
    }
    return step;
}

std::uint32_t GuidedTrace::landmarkNeuron(std::int32_t landmark) const {
    return static_cast<std::uint32_t>(questioned_.lattice.neuronCount()) + landmark;
}

float GuidedTrace::addNeuron(const GrowingMap& map, int site, TraceStep& step) const {
    const Lattice& lattice = questioned_.lattice;
    const Neuron& neuron = map[site];
    step.changes.push_back({static_cast<std::uint32_t>(lattice[site].patch), stateAt(neuron.map.position, neuron)});
    if (const std::int32_t landmark = lattice[site].landmark; landmark >= 0) {
        const cv::Point2f estimate = neuron.map(questioned_.landmarks[landmark].marked - lattice.positionOf(site));
        step.changes.push_back({landmarkNeuron(landmark), stateAt(estimate, neuron)});
    }
    return std::max(neuron.fit.similarity, 0.0F) / static_cast<float>(lattice.neuronCount());
}

} // namespace ridgemark
