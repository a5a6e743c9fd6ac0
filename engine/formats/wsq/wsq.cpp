#include "engine/formats/wsq/wsq.h"

#include "engine/formats/wsq/wsq_coefficients.h"
#include "engine/formats/wsq/wsq_wavelet.h"

#include <array>

namespace ridgemark {
namespace {

/// The rectangles that are split, each named by the quarters that lead to it from the whole image.
constexpr std::array<std::string_view, 21> wsqSplits{"",    "0",   "00",  "000", "0000", "001", "002",
                                                     "003", "01",  "010", "011", "012",  "013", "02",
                                                     "020", "021", "022", "023", "1",    "2",   "3"};

class WsqReconstruction {
public:
    explicit WsqReconstruction(const WsqSegments& wsq)
        : wsq_(wsq), coefficients_(wsq.blocks), planes_{cv::Mat1f(wsq.size), cv::Mat1f(wsq.size)} {}

    cv::Mat pixels() {
        reconstruct("", cv::Rect({}, wsq_.size), 0);
        coefficients_.finish();
        planes_[1].release();
        cv::Mat bytes;
        planes_[0].convertTo(bytes, CV_8U, wsq_.gain, wsq_.shift);
        return bytes;
    }

private:
    /// Depth first, which is the order in which the subbands are coded. Levels use the two planes in turn.
    void reconstruct(const std::string& name, cv::Rect area, int quarter) {
        const cv::Mat1f target = planes_[name.size() % 2](area);
        if (std::ranges::find(wsqSplits, name) == wsqSplits.end()) {
            coefficients_.fill(target, wsq_.subbands[subband_++]);
            return;
        }
        const WaveletAxis across{area.width, quarter % 2 == 1};
        const WaveletAxis down{area.height, quarter / 2 == 1};
        const std::array columns{area.x, area.x + across.firstCount(), area.br().x};
        const std::array rows{area.y, area.y + down.firstCount(), area.br().y};
        for (int child = 0; child < 4; ++child) {
            reconstruct(name + std::to_string(child),
                        {cv::Point(columns[child % 2], rows[child / 2]),
                         cv::Point(columns[child % 2 + 1], rows[child / 2 + 1])},
                        child);
        }
        synthesiseWavelet(planes_[1 - name.size() % 2](area), target, across, down, wsq_.filters);
    }

    const WsqSegments& wsq_;
    WsqCoefficients coefficients_;
    std::array<cv::Mat1f, 2> planes_;
    std::size_t subband_ = 0;
};

} // namespace

StoredImage readWsq(ByteView file) {
    const WsqSegments wsq = readWsqSegments(file);
    return {.size = wsq.size, .encoding = {"WSQ", "WSQ", 8, true}, .ppi = wsq.ppi, .decode = [wsq] {
                return WsqReconstruction(wsq).pixels();
            }};
}

} // namespace ridgemark
