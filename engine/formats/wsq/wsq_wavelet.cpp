#include "engine/formats/wsq/wsq_wavelet.h"

#include "engine/formats/wsq/wsq_lines.h"

#include <array>

namespace ridgemark {
namespace {

/// Output sample 2k + parity adds weight times sample k + offset of one half.
struct SynthesisTap {
    std::size_t half; ///< 0 low, 1 high.
    int offset;
    float weight;
};

using TapsByParity = std::array<std::vector<SynthesisTap>, 2>;

TapsByParity synthesisTaps(const WsqFilters& filters) {
    TapsByParity taps;
    const auto add = [&taps](std::size_t half, int position, float weight) {
        const int parity = position & 1;
        taps[parity].push_back({half, (parity - position) / 2, weight});
    };
    // Each synthesis filter is the other analysis filter, with alternating signs.
    for (int j = 0; j < std::ssize(filters.high); ++j) {
        const float weight = (j % 2 == 0) == filters.even ? -filters.high[j] : filters.high[j];
        add(0, -j, weight);
        if (filters.even || j > 0) {
            add(0, filters.even ? 1 + j : j, weight);
        }
    }
    for (int j = 0; j < std::ssize(filters.low); ++j) {
        const float weight = j % 2 == 0 ? filters.low[j] : -filters.low[j];
        add(1, 1 + j, weight);
        if (filters.even || j > 0) {
            add(1, filters.even ? -j : 1 - j, filters.even ? -weight : weight);
        }
    }
    return taps;
}

/// The low or the high half of a line, mirrored past its ends.
struct MirroredHalf {
    int start;
    int count;
    /// Twice the position of each mirror, so that one between two samples is a whole number too.
    int leftMirror;
    int rightMirror;
    bool negates;

    /// Where the sample is stored along the line, and what to multiply it by.
    [[nodiscard]] std::pair<int, float> locate(int index) const {
        float sign = 1;
        while (index < 0 || index >= count) {
            if (2 * index == rightMirror) {
                return {start, 0};
            }
            index = (index < 0 ? leftMirror : rightMirror) - index;
            sign = negates ? -sign : sign;
        }
        return {start + index, sign};
    }
};

std::array<MirroredHalf, 2> mirroredHalves(WaveletAxis axis, bool evenFilters) {
    const int low = axis.lowCount();
    const int high = axis.length - low;
    // The mirrors of the whole line, seen from samples that lie at 2k and 2k + 1, or both at 2k + 1/2.
    return {MirroredHalf{axis.highFirst ? high : 0, low, evenFilters ? -1 : 0, axis.length - 1, false},
            MirroredHalf{axis.highFirst ? 0 : low, high, -1, axis.length - (evenFilters ? 1 : 2), evenFilters}};
}

/// Synthesises rows of one length.
class RowSynthesis {
public:
    RowSynthesis(WaveletAxis axis, const WsqFilters& filters, const TapsByParity& taps)
        : length_(axis.length), halves_(mirroredHalves(axis, filters.even)),
          margin_(static_cast<int>(std::max(filters.low.size(), filters.high.size())) / 2 + 1) {
        for (std::size_t half = 0; half < 2; ++half) {
            padded_[half].resize(axis.lowCount() + 2 * margin_);
            phases_[half].resize(axis.lowCount());
            for (int index = -margin_; index < axis.lowCount() + margin_; ++index) {
                if (index < 0 || index >= halves_[half].count) {
                    const auto [source, sign] = halves_[half].locate(index);
                    edges_.push_back({&padded_[half][margin_ + index], source, sign});
                }
            }
        }
        for (std::size_t parity = 0; parity < 2; ++parity) {
            for (const SynthesisTap& tap : taps[parity]) {
                lines_[parity].push_back({&padded_[tap.half][margin_ + tap.offset], tap.weight});
            }
        }
    }

    void operator()(const float* halves, float* row) {
        for (std::size_t half = 0; half < 2; ++half) {
            std::copy_n(halves + halves_[half].start, halves_[half].count, &padded_[half][margin_]);
        }
        for (const Edge& edge : edges_) {
            *edge.target = edge.sign * halves[edge.source];
        }
        for (std::size_t parity = 0; parity < 2; ++parity) {
            sumLines(lines_[parity], halves_[0].count, phases_[parity].data());
        }
        const float* const even = phases_[0].data();
        const float* const odd = phases_[1].data();
        for (int pair = 0; pair < length_ / 2; ++pair) {
            row[2 * pair] = even[pair];
            row[2 * pair + 1] = odd[pair];
        }
        if (length_ % 2 == 1) {
            row[length_ - 1] = phases_[0].back();
        }
    }

private:
    struct Edge {
        float* target;
        int source;
        float sign;
    };

    int length_;
    std::array<MirroredHalf, 2> halves_;
    int margin_;
    std::array<std::vector<float>, 2> padded_;
    std::array<std::vector<float>, 2> phases_;
    std::array<std::vector<WeightedLine>, 2> lines_;
    std::vector<Edge> edges_;
};

} // namespace

void synthesiseWavelet(const cv::Mat1f& quarters, cv::Mat1f whole, WaveletAxis across, WaveletAxis down,
                       const WsqFilters& filters) {
    const TapsByParity taps = synthesisTaps(filters);
    const std::array<MirroredHalf, 2> rows = mirroredHalves(down, filters.even);
    RowSynthesis synthesiseRow(across, filters, taps);
    std::vector<float> halves(across.length);
    std::vector<WeightedLine> lines;
    for (int y = 0; y < down.length; ++y) {
        lines.clear();
        for (const SynthesisTap& tap : taps[y % 2]) {
            const auto [row, sign] = rows[tap.half].locate(y / 2 + tap.offset);
            lines.push_back({quarters[row], sign * tap.weight});
        }
        sumLines(lines, across.length, halves.data());
        synthesiseRow(halves.data(), whole[y]);
    }
}

} // namespace ridgemark
