#include "engine/matching/classic/classic_som.h"

#include "engine/matching/classic/patch_similarity.h"
#include "engine/matching/classic/score.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace ridgemark {
namespace {

/// A neuron whose Gaussian weight is less than this lies outside the winner's neighbourhood.
constexpr float leastNeighbourWeight = 0.1F;
/// The share of the first epoch's inputs that are fresh placings. It falls as the inputs' width does.
constexpr double firstPlacingShare = 0.6;
/// A winner whose estimated loss is more than this is not worth measuring exactly.
constexpr float estimateSlack = 0.1F;
/// A winner that would move more pixels than this to other ridges must outweigh what its nearest neuron would lose
/// there, at this weight, however small the neighbourhood has become.
constexpr double leapDistance = 4;
constexpr float leapWitnessWeight = 0.8F;
/// From this similarity, a neuron is shown as having found ridges like its own.
constexpr float settledSimilarity = 0.8F;

struct Neuron {
    Point questioned;
    Weights weights{};
    NeuronState state{};
    float estimate = 0; ///< Of its similarity, to set against the estimate under an input.
    std::size_t nearest = 0;
};

/// Cubes let a few true likenesses outweigh the slight ones that parallel ridges have anywhere.
float gainOf(float from, float to) {
    return to * to * to - from * from * from;
}

std::vector<Point> positionsOf(std::span<const Minutia> minutiae) {
    std::vector<Point> positions(minutiae.size());
    std::ranges::transform(minutiae, positions.begin(), &Minutia::position);
    return positions;
}

class ClassicMap {
public:
    ClassicMap(const cv::Mat1f& questioned, std::span<const Point> positions, const cv::Mat1f& known,
               const ClassicOptions& options)
        : options_(options), similarity_(questioned, positions, known, options.patchRadius),
          questionedCentre_(centreOf(questioned.size())), knownSize_(known.size()), random_(options.seed),
          neighbourWeights_(positions.size() * positions.size()), gains_(positions.size()) {
        for (const Point position : positions) {
            Neuron& neuron = neurons_.emplace_back(Neuron{position});
            measure(neurons_.size() - 1);
            double least = std::numeric_limits<double>::infinity();
            for (std::size_t other = 0; other < positions.size(); ++other) {
                const double apart = distance(position, positions[other]);
                firstRadius_ = std::max(firstRadius_, apart);
                if (apart > 0 && apart < least) {
                    least = apart;
                    neuron.nearest = other;
                }
            }
        }
    }

    /// Equations 3 and 7, with epochs for their exponents.
    void beginEpoch(int epoch) {
        radius_ = firstRadius_ * std::pow(options_.neighbourhoodDecay, epoch);
        learningRate_ = std::pow(options_.learningRate, epoch);
        narrowing_ = 1 / std::sqrt(epoch + 1.0);
        auto weight = neighbourWeights_.begin();
        for (const Neuron& winner : neurons_) {
            for (const Neuron& neuron : neurons_) {
                const double apart = distance(winner.questioned, neuron.questioned);
                // A long run's radius ends as 0.
                const auto gaussian = static_cast<float>(apart > 0 ? std::exp(-std::pow(apart / radius_, 2) / 2) : 1);
                *weight++ = gaussian >= leastNeighbourWeight ? gaussian : 0;
            }
        }
    }

    /// One iteration. The step that it returns lists no changes.
    TraceStep presentInput() {
        const Weights input = nextInput();
        const Affine map = imageMap(input);
        TraceStep step{.radius = static_cast<float>(radius_)};
        if (const std::optional<Contender> winner = findWinner(map)) {
            step.winner = winner->neuron;
            step.input = map(neurons_[winner->neuron].questioned);
            step.applied = winner->gain > -estimateSlack && helps(winner->neuron, map);
        }
        if (step.applied) {
            teach(*step.winner, input);
        }
        source_ = step.applied ? *step.winner : random_.index(neurons_.size());
        step.meanSimilarity = meanSimilarity();
        return step;
    }

    [[nodiscard]] float meanSimilarity() const {
        const auto add = [](float sum, const Neuron& neuron) { return sum + neuron.state.similarity; };
        return std::accumulate(neurons_.begin(), neurons_.end(), 0.0F, add) / static_cast<float>(neurons_.size());
    }

    /// The states of a winner's neighbourhood, or without a winner of every neuron.
    [[nodiscard]] std::vector<NeuronChange> states(std::optional<std::uint32_t> winner = {}) const {
        std::vector<NeuronChange> states;
        for (std::uint32_t neuron = 0; neuron < neurons_.size(); ++neuron) {
            if (!winner || neighbourhoodOf(*winner)[neuron] > 0) {
                states.push_back({neuron, neurons_[neuron].state});
            }
        }
        return states;
    }

    [[nodiscard]] std::vector<ScoredNeuron> scoredNeurons() const {
        std::vector<ScoredNeuron> scored(neurons_.size());
        std::ranges::transform(neurons_, scored.begin(), [this](const Neuron& neuron) {
            return ScoredNeuron{neuron.questioned - questionedCentre_, neuron.weights, neuron.state.similarity};
        });
        return scored;
    }

private:
    struct Contender {
        std::uint32_t neuron;
        float gain; ///< Of its neighbourhood under the input, as estimated.
    };

    Weights nextInput() {
        if (random_.uniform() < firstPlacingShare * narrowing_) {
            return drawPlacing(knownSize_, random_);
        }
        const Neuron& source = neurons_[source_];
        return drawInput(source.weights, source.questioned - questionedCentre_, options_.inputWidth * narrowing_,
                         random_);
    }

    [[nodiscard]] Affine imageMap(const Weights& weights) const {
        return Affine::translation(-questionedCentre_)
            .then(weights.map())
            .then(Affine::translation(centreOf(knownSize_)));
    }

    [[nodiscard]] std::span<const float> neighbourhoodOf(std::size_t winner) const {
        return std::span(neighbourWeights_).subspan(winner * neurons_.size(), neurons_.size());
    }

    void measure(std::size_t index) {
        Neuron& neuron = neurons_[index];
        const Affine map = imageMap(neuron.weights);
        const float similarity = similarity_.exact(index, map);
        neuron.state = {map(neuron.questioned), similarity,
                        similarity >= settledSimilarity ? NeuronStatus::Settled : NeuronStatus::Searching};
        neuron.estimate = similarity_.estimate(index, map);
    }

    /// Among the neurons that the input improves, the one whose neighbourhood gains most.
    std::optional<Contender> findWinner(const Affine& input) {
        for (std::size_t neuron = 0; neuron < neurons_.size(); ++neuron) {
            gains_[neuron] = gainOf(neurons_[neuron].estimate, similarity_.estimate(neuron, input));
        }
        std::optional<Contender> winner;
        for (std::uint32_t neuron = 0; neuron < neurons_.size(); ++neuron) {
            if (gains_[neuron] > 0) {
                const float gain =
                    std::inner_product(gains_.begin(), gains_.end(), neighbourhoodOf(neuron).begin(), 0.0F);
                if (!winner || gain > winner->gain) {
                    winner = {neuron, gain};
                }
            }
        }
        return winner;
    }

    [[nodiscard]] bool helps(std::size_t winner, const Affine& input) const {
        const auto exactGain = [&](std::size_t neuron) {
            return gainOf(neurons_[neuron].state.similarity, similarity_.exact(neuron, input));
        };
        float gain = 0;
        for (std::size_t neuron = 0; neuron < neurons_.size(); ++neuron) {
            if (const float weight = neighbourhoodOf(winner)[neuron]; weight > 0) {
                gain += weight * exactGain(neuron);
            }
        }
        const Neuron& own = neurons_[winner];
        if (gain > 0 && distance(input(own.questioned), own.state.known) > leapDistance) {
            const float missingWeight = std::max(0.0F, leapWitnessWeight - neighbourhoodOf(winner)[own.nearest]);
            gain += missingWeight * std::min(0.0F, exactGain(own.nearest));
        }
        return gain > 0;
    }

    void teach(std::size_t winner, const Weights& input) {
        for (std::size_t neuron = 0; neuron < neurons_.size(); ++neuron) {
            if (const float weight = neighbourhoodOf(winner)[neuron]; weight > 0) {
                neurons_[neuron].weights.moveToward(input, learningRate_ * weight);
                measure(neuron);
            }
        }
    }

    ClassicOptions options_;
    PatchSimilarity similarity_;
    Point questionedCentre_;
    cv::Size knownSize_;
    Random random_;
    std::vector<Neuron> neurons_;
    std::vector<float> neighbourWeights_; ///< A row for each winner.
    std::vector<float> gains_;            ///< Of each neuron under the latest input.
    std::size_t source_ = 0;              ///< The neuron that the next input is drawn around.
    double firstRadius_ = 0;
    double radius_ = 0;
    double learningRate_ = 1;
    double narrowing_ = 1;
};

} // namespace

Match matchClassic(const cv::Mat1f& questioned, std::span<const Minutia> neurons, const cv::Mat1f& known,
                   const ClassicOptions& options, bool recordTrace, const Progress& progress) {
    options.check();
    ClassicMap map(questioned, positionsOf(neurons), known, options);
    std::vector<NeuronChange> best = map.states();
    std::vector<ScoredNeuron> scored = map.scoredNeurons();
    float bestMean = map.meanSimilarity();
    Trace trace;
    if (recordTrace) {
        trace.steps.reserve(options.iterations + 1);
        trace.steps.push_back({.kind = StepKind::Start, .meanSimilarity = bestMean, .changes = best});
    }

    constexpr int iterationsPerReport = 50;
    for (int iteration = 0; iteration < options.iterations; ++iteration) {
        if (iteration % iterationsPerReport == 0) {
            progress.reach(static_cast<double>(iteration) / options.iterations);
        }
        if (iteration % options.epochLength == 0) {
            map.beginEpoch(iteration / options.epochLength);
        }
        TraceStep step = map.presentInput();
        if (step.meanSimilarity > bestMean) {
            bestMean = step.meanSimilarity;
            scored = map.scoredNeurons();
            best = map.states();
            trace.resultStep = iteration + 1;
        }
        if (recordTrace) {
            if (step.applied) {
                step.changes = map.states(step.winner);
            }
            trace.steps.push_back(std::move(step));
        }
    }

    Match match{.score = classicScore(scored)};
    for (const auto& [index, state] : best) {
        const Minutia& neuron = neurons[index];
        match.pairs.push_back(
            {neuron.position, state.known, state.similarity, state.status == NeuronStatus::Settled, neuron.id});
        trace.neurons.push_back({neuron.position, neuron.id});
    }
    if (recordTrace) {
        match.trace = std::move(trace);
    }
    return match;
}

} // namespace ridgemark
