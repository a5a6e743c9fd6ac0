#pragma once

#include "engine/matching/guided/evidence.h"
#include "engine/matching/trace.h"

namespace ridgemark {

/// Turns grown maps into a trace. Its neurons are the lattice's, and then one on each questioned landmark.
class GuidedTrace {
public:
    GuidedTrace(const GuidedPrint& questioned, const GuidedPrint& known);

    /// One step that shows how far a seed got.
    void addAttempt(const GrowingMap& map);
    /// A step for each neuron of the winning map in turn, and one for the pairs that result.
    void addWinner(const GrowingMap& map, const Evidence& evidence);

    [[nodiscard]] Trace take() { return std::move(trace_); }

private:
    [[nodiscard]] TraceStep stepOf(const GrowingMap& map, int site, StepKind kind) const;
    [[nodiscard]] TraceStep wholeMapStep(const GrowingMap& map, StepKind kind) const;
    [[nodiscard]] std::uint32_t landmarkNeuron(std::int32_t landmark) const;
    /// Returns what the neuron adds to the mean similarity.
    float addNeuron(const GrowingMap& map, int site, TraceStep& step) const;

    const GuidedPrint& questioned_;
    const GuidedPrint& known_;
    Trace trace_;
};

} // namespace ridgemark
