#pragma once

#include "engine/core/marks.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ridgemark {

/// A place on the questioned print that looks for its counterpart on the known one.
struct TraceNeuron {
    Point questioned;
    std::optional<MarkId> mark{}; ///< The minutia that it sits on; lattice neurons have none.

    bool operator==(const TraceNeuron&) const = default;
};

enum class NeuronStatus : std::uint8_t {
    Idle,      ///< Has no estimate yet, and is not drawn on the known print.
    Searching, ///< Has an estimate that the ridges do not bear out, and may still move.
    Settled,   ///< Has found ridges like its own.
    Failed,    ///< Tried and found nothing.
};

struct NeuronState {
    Point known{};
    float similarity = 0;
    NeuronStatus status = NeuronStatus::Idle;

    bool operator==(const NeuronState&) const = default;
};

struct NeuronChange {
    std::uint32_t neuron = 0;
    NeuronState state{};

    bool operator==(const NeuronChange&) const = default;
};

enum class StepKind : std::uint8_t {
    Start,  ///< The weights before any input.
    Update, ///< An input was presented to the map.
    Seed,   ///< Guided: every neuron becomes idle, and the map starts again from a proposed correspondence.
    Result, ///< Guided: every neuron becomes idle, and the best map is restored with its minutiae paired.
};

struct TraceStep {
    StepKind kind = StepKind::Update;
    std::optional<std::uint32_t> winner{};
    Point input{}; ///< Where the input put the winner on the known print.
    bool applied = false;
    float radius = 0;         ///< Of the winner's neighbourhood on the questioned print.
    float meanSimilarity = 0; ///< Over all neurons, after the step.
    std::vector<NeuronChange> changes{};

    /// Takes every neuron from its state before this step to its state after it.
    void applyTo(std::span<NeuronState> states) const;

    bool operator==(const TraceStep&) const = default;
};

/// A SOM's whole run, from which any iteration can be shown exactly. Step 0 is the start.
struct Trace {
    std::vector<TraceNeuron> neurons;
    std::vector<TraceStep> steps;
    std::size_t resultStep = 0; ///< The step that the score and the pairs come from.

    /// Every neuron after this step.
    [[nodiscard]] std::vector<NeuronState> statesAt(std::size_t step) const;
    /// Moves positions and radii from the frames that a matcher worked in to those of the original images.
    void map(const Affine& questionedMap, const Affine& knownMap);

    bool operator==(const Trace&) const = default;
};

} // namespace ridgemark
