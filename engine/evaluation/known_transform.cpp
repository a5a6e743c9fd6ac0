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

std::vector<std::optional<double>> KnownTruth::rmseByStep(const Trace& trace) const {
    std::vector<std::optional<double>> errors;
    errors.reserve(trace.steps.size());
    std::vector<NeuronState> states(trace.neurons.size());
    for (const TraceStep& step : trace.steps) {
        step.applyTo(states);
        double squares = 0;
        int count = 0;
        for (std::size_t neuron = 0; neuron < states.size(); ++neuron) {
            const Point questioned = trace.neurons[neuron].questioned;
            const NeuronStatus status = states[neuron].status;
            if (status != NeuronStatus::Idle && status != NeuronStatus::Failed && counts(questioned)) {
                const Point error = states[neuron].known - positionOf(questioned);
                squares += error.dot(error);
                ++count;
            }
        }
        errors.push_back(count > 0 ? std::optional(std::sqrt(squares / count)) : std::nullopt);
    }
    return errors;
}

} // namespace ridgemark
