#include "engine/preparation/ridge_spacing.h"

#include "engine/preparation/ridge_wave.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace ridgemark {
namespace {

constexpr int spacingDirections = 8;
/// However long a ruler is, it counts for no more than this.
constexpr int votesPerDirection = 3;
constexpr int firmEvidence = 10;
constexpr int leastEvidence = 3;
constexpr int votesForExpected = 6;
/// The periods of one finger lie within this factor of their median.
constexpr double periodSpread = 1.3;
/// In a patch's pixels. Nearer to the longest period that a patch can see, it misses part of a finger's ridges.
constexpr double longestWellSeenPeriod = 11.5;
constexpr int firstRoundPatches = 96;
constexpr int mostPatches = 4096;

struct Consensus {
    double period = 0;
    int evidence = 0;
    std::size_t votes = 0;
};

/// The waves found in patches of one size.
class WaveSurvey {
public:
    WaveSurvey(const cv::Mat& pixels, int reduction)
        : pixels_(pixels), reduction_(reduction), side_(wavePatchSide * reduction) {
        if (std::min(pixels.cols, pixels.rows) >= side_) {
            const double halfOverlapping = (2.0 * pixels.cols / side_ - 1) * (2.0 * pixels.rows / side_ - 1);
            patches_ = std::min(static_cast<int>(halfOverlapping), mostPatches / reduction);
        }
    }

    /// Looks at further patches, fewer the larger they are, and stops at an answer that needs no more.
    std::optional<RidgeSpacing> extendTo(int patches, WaveFinder& finder, std::optional<double> expectedPeriod) {
        while (visited_ < std::min(patches / reduction_, patches_)) {
            const std::optional<RidgeWave> wave = finder.find(pixels_(patch(visited_++)));
            if (!wave) {
                continue;
            }
            waves_.push_back(*wave);
            if (expectedPeriod) {
                if (const Consensus near = around(*expectedPeriod); near.votes >= votesForExpected && wellSeen(near)) {
                    return RidgeSpacing{near.period, near.evidence >= firmEvidence};
                }
            }
            const Consensus near = around(wave->period);
            if (near.evidence > best_.evidence || (near.evidence == best_.evidence && near.votes > best_.votes)) {
                best_ = around(near.period);
            }
            if (best_.evidence >= firmEvidence && wellSeen(best_)) {
                return RidgeSpacing{best_.period, true};
            }
        }
        return std::nullopt;
    }

    /// The median of all waves near a period, from up to this many patches.
    double medianNear(double period, int patches, WaveFinder& finder) {
        while (visited_ < std::min(patches, patches_)) {
            if (const std::optional<RidgeWave> wave = finder.find(pixels_(patch(visited_++)))) {
                waves_.push_back(*wave);
            }
        }
        const Consensus near = around(period, 2);
        return near.votes >= firmEvidence ? near.period : period;
    }

    [[nodiscard]] const Consensus& best() const { return best_; }

private:
    /// Roberts's R2 sequence: however early it stops, its points are spread evenly.
    [[nodiscard]] cv::Rect patch(int index) const {
        const double x = std::fmod(0.5 + index * 0.7548776662466927, 1.0);
        const double y = std::fmod(0.5 + index * 0.5698402909980532, 1.0);
        return {static_cast<int>(x * (pixels_.cols - side_)), static_cast<int>(y * (pixels_.rows - side_)), side_,
                side_};
    }

    [[nodiscard]] bool wellSeen(const Consensus& consensus) const {
        return consensus.period <= longestWellSeenPeriod * reduction_;
    }

    [[nodiscard]] Consensus around(double period, double spread = periodSpread) const {
        std::array<int, spacingDirections> perDirection{};
        std::vector<double> periods;
        for (const RidgeWave& wave : waves_) {
            const auto direction = static_cast<std::size_t>(std::lround(wave.halfTurns * spacingDirections));
            if (wave.period < period * spread && period < wave.period * spread) {
                ++perDirection[direction % spacingDirections];
                periods.push_back(wave.period);
            }
        }
        Consensus consensus{.votes = periods.size()};
        for (const int votes : perDirection) {
            consensus.evidence += std::min(votes, votesPerDirection);
        }
        if (!periods.empty()) {
            const auto median = periods.begin() + std::ssize(periods) / 2;
            std::ranges::nth_element(periods, median);
            consensus.period = *median;
        }
        return consensus;
    }

    cv::Mat pixels_;
    int reduction_;
    int side_;
    int patches_ = 0;
    int visited_ = 0;
    std::vector<RidgeWave> waves_;
    Consensus best_;
};

} // namespace

std::optional<RidgeSpacing> measureRidgeSpacing(const cv::Mat& pixels, std::optional<double> expectedPeriod) {
    WaveFinder finder;
    std::array surveys{WaveSurvey(pixels, 1), WaveSurvey(pixels, 2), WaveSurvey(pixels, 3), WaveSurvey(pixels, 5)};
    for (int patches = firstRoundPatches; patches <= 2 * mostPatches; patches *= 2) {
        for (WaveSurvey& survey : surveys) {
            if (const std::optional<RidgeSpacing> spacing = survey.extendTo(patches, finder, expectedPeriod)) {
                return spacing;
            }
        }
    }
    const Consensus& best =
        std::ranges::max_element(surveys, {}, [](const WaveSurvey& survey) { return survey.best().evidence; })->best();
    if (best.evidence < leastEvidence) {
        return std::nullopt;
    }
    return RidgeSpacing{best.period, best.evidence >= firmEvidence};
}

double refineRidgePeriod(const cv::Mat& pixels, double period) {
    constexpr int patches = 160;
    constexpr double bestSeenPeriod = 7;
    WaveFinder finder;
    return WaveSurvey(pixels, std::max(1, cvRound(period / bestSeenPeriod))).medianNear(period, patches, finder);
}

} // namespace ridgemark
