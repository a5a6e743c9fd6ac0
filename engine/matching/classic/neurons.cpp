#include "engine/matching/classic/neurons.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace ridgemark {
namespace {

// Section 2.2 of the paper: results are best above both of these.
constexpr std::size_t tooFewNeurons = 12;
constexpr double leastSpread = 100;
/// Below this the enhanced patch is partly the filters' own work, and another image of the place differs from it.
constexpr double leastNeuronQuality = 0.42;
/// Every iteration weighs each neuron against every other.
constexpr std::size_t mostNeurons = 2000;

/// The RMS distance from the centroid.
double spreadOf(std::span<const Minutia> neurons) {
    Point sum;
    double squares = 0;
    for (const Minutia& neuron : neurons) {
        sum += neuron.position;
        squares += neuron.position.dot(neuron.position);
    }
    const auto count = static_cast<double>(neurons.size());
    return std::sqrt(std::max(0.0, squares / count - sum.dot(sum) / (count * count)));
}

} // namespace

bool isClassicNeuron(const Minutia& minutia) {
    if (minutia.origin == MarkOrigin::Machine && minutia.quality < leastNeuronQuality) {
        return false;
    }
    return minutia.type != MinutiaType::Ending || minutia.origin == MarkOrigin::Examiner;
}

std::vector<Minutia> classicNeurons(std::span<const Minutia> minutiae) {
    std::vector<Minutia> neurons;
    std::ranges::copy_if(minutiae, std::back_inserter(neurons), isClassicNeuron);
    return neurons;
}

std::optional<Message> classicRefusal(std::span<const Minutia> neurons) {
    if (neurons.empty()) {
        return Message{translatable("Engine", "The questioned print has no bifurcations to serve as neurons.")};
    }
    if (neurons.size() > mostNeurons) {
        return Message{translatable("Engine", "The questioned print gives %1 neurons, and the classic SOM takes at "
                                              "most %2. Choose a region of it."),
                       {std::to_string(neurons.size()), std::to_string(mostNeurons)}};
    }
    return std::nullopt;
}

std::optional<Message> classicWarning(std::span<const Minutia> neurons) {
    if (neurons.size() <= tooFewNeurons) {
        return Message{translatable("Engine", "The classic SOM needs more than %2 neurons to be reliable, and the "
                                              "questioned print gives it %1."),
                       {std::to_string(neurons.size()), std::to_string(tooFewNeurons)}};
    }
    if (const double spread = spreadOf(neurons); spread < leastSpread) {
        return Message{translatable("Engine", "The classic SOM needs its neurons spread over %2 px to be reliable, and "
                                              "those of the questioned print spread over %1 px."),
                       {std::to_string(static_cast<int>(spread)), std::to_string(static_cast<int>(leastSpread))}};
    }
    return std::nullopt;
}

} // namespace ridgemark
