#include "engine/identification/lvq/lvq_network.h"

#include "engine/core/parallel.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace ridgemark {
namespace {

// The paper gives no values. Both rates fall in a straight line to 0 over a round.
constexpr int epochsPerRound = 8;
constexpr float winnerRate = 0.1F;
constexpr float desiredRate = 0.1F;

class Trainer {
public:
    Trainer(std::span<const TrainingPattern> patterns, const LvqTraining& training)
        : patterns_(patterns), training_(training), fits_(patterns.size()) {
        for (std::size_t pattern = 0; pattern < patterns.size(); ++pattern) {
            const std::size_t finger = patterns[pattern].finger;
            patternsPerClass_.resize(std::max(patternsPerClass_.size(), finger + 1));
            unitsPerClass_.resize(patternsPerClass_.size());
            if (patternsPerClass_[finger]++ == 0) {
                addUnit(pattern);
            }
        }
    }

    LvqNetwork train(const Progress& progress) {
        // The number of rounds is not known, so each takes half of what is left of the progress.
        for (double left = 1;; left /= 2) {
            align(progress.part(1 - left, 1 - 0.75 * left));
            for (int epoch = 0; epoch < epochsPerRound; ++epoch) {
                for (std::size_t pattern = 0; pattern < patterns_.size(); ++pattern) {
                    progress.reach(1 - 0.75 * left);
                    learn(pattern, 1 - static_cast<float>(epoch) / epochsPerRound);
                }
            }
            align(progress.part(1 - 0.75 * left, 1 - 0.5 * left));
            const std::vector<std::size_t> wrong = misrecognised();
            network_.rounds.push_back({wrong.size(), unitsPerClass_});
            if (training_.onRound) {
                training_.onRound(network_.rounds.back());
            }
            if (!grow(wrong)) {
                return std::move(network_);
            }
        }
    }

private:
    void addUnit(std::size_t pattern) {
        network_.units.push_back(
            {patterns_[pattern].finger, pattern, patterns_[pattern].pattern->read(training_.shape)});
        ++unitsPerClass_[patterns_[pattern].finger];
        moved_.push_back(true);
    }

    /// The search for the best pose is the costly part, so it is made between rounds and held during one.
    void align(const Progress& progress) {
        forEachIndex(patterns_.size(), training_.threads, progress, [this](std::size_t pattern) {
            fits_[pattern].resize(network_.units.size());
            for (std::size_t unit = 0; unit < network_.units.size(); ++unit) {
                if (moved_[unit]) {
                    fits_[pattern][unit] = patterns_[pattern].pattern->bestFit(network_.units[unit].codebook);
                }
            }
        });
        moved_.assign(moved_.size(), false);
    }

    /// The winner, and the nearest unit of the pattern's own class, which wins a tie.
    [[nodiscard]] std::pair<std::size_t, std::size_t> compete(std::size_t pattern) const {
        const auto& [input, finger] = patterns_[pattern];
        using Entrant = std::pair<float, std::size_t>;
        Entrant own{std::numeric_limits<float>::max(), 0};
        Entrant rival = own;
        for (std::size_t unit = 0; unit < network_.units.size(); ++unit) {
            const GridFit& fit = fits_[pattern][unit];
            Entrant& best = network_.units[unit].finger == finger ? own : rival;
            best = std::min(
                best, {moved_[unit] ? input->distance(network_.units[unit].codebook, fit.pose) : fit.distance, unit});
        }
        return {rival.first < own.first ? rival.second : own.second, own.second};
    }

    void learn(std::size_t pattern, float share) {
        const auto move = [&](std::size_t unit, float rate) {
            BlockVector& codebook = network_.units[unit].codebook;
            const BlockVector input = patterns_[pattern].pattern->read(training_.shape, fits_[pattern][unit].pose);
            if (input.blocks != codebook.blocks) {
                moveCodebook(codebook, input, rate * share);
                moved_[unit] = true;
            }
        };
        const auto [winner, desired] = compete(pattern);
        if (winner == desired) {
            move(winner, winnerRate);
        } else {
            move(winner, -winnerRate);
            move(desired, desiredRate);
        }
    }

    [[nodiscard]] std::vector<std::size_t> misrecognised() const {
        std::vector<std::size_t> wrong;
        for (std::size_t pattern = 0; pattern < patterns_.size(); ++pattern) {
            if (const auto [winner, desired] = compete(pattern); winner != desired) {
                wrong.push_back(pattern);
            }
        }
        return wrong;
    }

    bool grow(const std::vector<std::size_t>& wrong) {
        std::set<std::size_t> grown;
        for (const std::size_t pattern : wrong) {
            const std::size_t finger = patterns_[pattern].finger;
            if (unitsPerClass_[finger] < patternsPerClass_[finger] && grown.insert(finger).second) {
                addUnit(pattern);
            }
        }
        return !grown.empty();
    }

    std::span<const TrainingPattern> patterns_;
    const LvqTraining& training_;
    LvqNetwork network_;
    std::vector<int> patternsPerClass_;
    std::vector<int> unitsPerClass_;
    std::vector<std::vector<GridFit>> fits_; ///< By pattern and unit.
    std::vector<bool> moved_;                ///< By unit: its fits are out of date.
};

} // namespace

int TrainingRound::units() const {
    return std::reduce(unitsPerClass.begin(), unitsPerClass.end());
}

std::vector<UnitResponse> LvqNetwork::respond(const BlockPattern& input) const {
    std::vector<UnitResponse> responses;
    responses.reserve(units.size());
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        responses.push_back({unit, input.bestFit(units[unit].codebook)});
    }
    std::ranges::stable_sort(responses, {}, [](const UnitResponse& response) { return response.fit.distance; });
    std::vector<UnitResponse> nearest;
    std::set<std::size_t> seen;
    for (const UnitResponse& response : responses) {
        if (seen.insert(units[response.unit].finger).second) {
            nearest.push_back(response);
        }
    }
    return nearest;
}

void moveCodebook(BlockVector& codebook, const BlockVector& input, float rate) {
    for (std::size_t index = 0; index < codebook.blocks.size(); ++index) {
        cv::Vec4f& weights = codebook.blocks[index];
        const cv::Vec4f& block = input.blocks[index];
        if (isMissing(weights)) {
            weights = rate > 0 ? block : weights;
        } else if (!isMissing(block)) {
            for (int type = 0; type < 4; ++type) {
                weights[type] = std::max(weights[type] + rate * (block[type] - weights[type]), 0.0F);
            }
        }
    }
}

LvqNetwork trainLvq(std::span<const TrainingPattern> patterns, const LvqTraining& training, const Progress& progress) {
    return Trainer(patterns, training).train(progress);
}

} // namespace ridgemark
