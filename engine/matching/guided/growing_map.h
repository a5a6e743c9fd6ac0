#pragma once

#include "engine/matching/guided/seeds.h"

namespace ridgemark {

struct Neuron {
    LocalMap map;
    PatchFit fit;
    float authority = 0; ///< Its say in its neighbours' inputs; 0 until it has won.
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
    /// A winner's input.
    struct Lesson {
        LocalMap map;
        cv::Point2f lever; ///< From the middle of its teachers to the neuron.
        float authority = 0;
        cv::Point2f pull{}; ///< How far its minutia's partner moved the input.
        float partnerPromise = 0;
        float missingTrust = 0; ///< Of its minutia, if that has no partner.
    };

    struct Queue {
        std::vector<int> sites;
        std::size_t joined = 0;
        std::size_t served = 0;
    };

    /// This many frontier neurons win together.
    static constexpr std::size_t batchSize = 6;

    void forget();
    [[nodiscard]] std::span<const int> nextWinners(std::size_t ranks);
    /// Both return what is added to the map's promise.
    float teach(std::span<const int> sites);
    float learn(int site, const Lesson& lesson);
    [[nodiscard]] Lesson lessonFromNeighbours(int site) const;
    void consultLandmark(int site, Lesson& lesson) const;
    void fit(int site, const Lesson& lesson);
    void inviteNeighbours(int site);

    const GuidedPrint& questioned_;
    const GuidedPrint& known_;
    std::vector<Neuron> neurons_;
    std::vector<int> winners_;
    /// From the sites with the best teachers to those whose teachers failed.
    std::array<Queue, 5> frontier_;
    /// The best queue that each site has joined; 0 also where it has won or has no neuron, so that it joins no other.
    std::vector<std::uint8_t> ranks_;
    std::array<Lesson, batchSize> lessons_;
    float phaseOffset_ = 0;
};

} // namespace ridgemark
