#include "engine/matching/classic/score.h"

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

/// A few close likenesses, as in a small overlap, outweigh many loose ones.
constexpr double meanPower = 6;
// How far skin may slip from where one neuron's transform puts another: pixels, and a share of their distance.
constexpr double slipNearby = 6;
constexpr double slipPerPixel = 0.12;

} // namespace

double classicScore(std::span<const ScoredNeuron> neurons) {
    double best = 0;
    for (const ScoredNeuron& leader : neurons) {
        const Affine placing = leader.weights.map();
        double sum = 0;
        for (const ScoredNeuron& neuron : neurons) {
            const double slip = distance(placing(neuron.position), neuron.weights.map()(neuron.position));
            if (slip < slipNearby + slipPerPixel * distance(leader.position, neuron.position)) {
                sum += std::pow(neuron.similarity, meanPower);
            }
        }
        best = std::max(best, sum);
    }
    return std::pow(best / static_cast<double>(neurons.size()), 1 / meanPower);
}

} // namespace ridgemark
