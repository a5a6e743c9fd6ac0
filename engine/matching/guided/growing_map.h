#pragma once

#include "engine/matching/guided/seeds.h"

namespace ridgemark {

struct Neuron {
    LocalMap map;
    PatchFit fit;
    float authority = 0;     ///< Its say in its neighbours' inputs; 0 until it has won.
    std::uint8_t rank = 255; ///< The best of the frontier's queues that it has joined.
    bool settled = false;
};

enum class Growth : std::uint8_t {
    Trial, ///< Only from settled neurons, and only while the map stays promising.
    Whole, ///< Until the overlap is covered.
};

/// The guided SOM's map from the questioned print to the known one. It is reused from seed to seed.
/// The frontier neuron with the best teacher wins, takes its input from its neighbours, and fits it to the ridges.
class GrowingMap {
public:
    GrowingMap(const GuidedPrint& questioned, const GuidedPrint& known);

    /// Forgets the last seed and grows from this one. Returns how promising the growth was.
    float grow(const Seed& seed, Growth growth);

    [[nodiscard]] const Neuron& operator[](int site) const { return neurons_[site]; }
    /// The sites whose neurons have won, in that order.
    [[nodiscard]] const std::vector<int>& winners() const { return winners_; }
    /// The map around a point of the questioned print, if the growth got there.
    [[nodiscard]] std::optional<LocalMap> mapAt(cv::Point2f position) const;
    [[nodiscard]] float phaseOffset() const { return phaseOffset_; }

private:
    struct Input {
        LocalMap map;
        cv::Point2f lever; ///< From the middle of its teachers to the neuron.
        float authority = 0;
    };

    void forget();
    [[nodiscard]] std::optional<int> nextWinner(std::size_t ranks);
    [[nodiscard]] Input inputFromNeighbours(int site) const;
    /// Returns what the neuron adds to the map's promise.
    float learn(int site, const Input& input);
    void inviteNeighbours(int site);

    const GuidedPrint& questioned_;
    const GuidedPrint& known_;
    std::vector<Neuron> neurons_;
    std::vector<int> winners_;
    /// Queues of sites, from those with the best teachers to those whose teachers failed.
    std::array<std::vector<int>, 5> frontier_;
    std::array<std::size_t, 5> served_{};
    float phaseOffset_ = 0;
};

} // namespace ridgemark
