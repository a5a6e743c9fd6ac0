#include "engine/evaluation/known_transform.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <cmath>

namespace ridgemark {
namespace {

cv::Scalar borderColour(const cv::Mat& image) {
    return (cv::mean(image.row(0)) + cv::mean(image.row(image.rows - 1)) + cv::mean(image.col(0)) +
            cv::mean(image.col(image.cols - 1))) /
           4.0;
}

} // namespace

Affine KnownTransform::map(cv::Size size) const {
    return Affine::similarity(scale, -angle, centreOf(size)).then(Affine::translation(shift));
}

cv::Mat KnownTransform::apply(const cv::Mat& image) const {
    cv::Mat transformed;
    cv::warpAffine(image, transformed, map(image.size()).matrix(), image.size(), cv::INTER_CUBIC, cv::BORDER_CONSTANT,
                   borderColour(image));
    return transformed;
}

bool KnownTruth::counts(Point questioned) const {
    const Point truth = positionOf(questioned);
    return truth.x >= margin && truth.y >= margin && truth.x <= size_.width - 1 - margin &&
           truth.y <= size_.height - 1 - margin;
}

std::optional<double> KnownTruth::rmse(std::span<const Correspondence> pairs) const {
    double squares = 0;
    int count = 0;
    for (const Correspondence& pair : pairs) {
        if (counts(pair.questioned)) {
            const Point error = pair.known - positionOf(pair.questioned);
            squares += error.dot(error);
            ++count;
        }
    }
    return count > 0 ? std::optional(std::sqrt(squares / count)) : std::nullopt;
}

std::vector<std::optional<double>> KnownTruth::rmseByStep(const Trace& trace) const {
    std::vector<std::optional<double>> errors;
    errors.reserve(trace.steps.size());
    std::vector<NeuronState> states(trace.neurons.size());
    std::vector<Correspondence> estimates;
    for (const TraceStep& step : trace.steps) {
        step.applyTo(states);
        estimates.clear();
        for (std::size_t neuron = 0; neuron < states.size(); ++neuron) {
            if (const NeuronState& state = states[neuron];
                state.status != NeuronStatus::Idle && state.status != NeuronStatus::Failed) {
                estimates.push_back({trace.neurons[neuron].questioned, state.known});
            }
        }
        errors.push_back(rmse(estimates));
    }
    return errors;
}

} // namespace ridgemark
