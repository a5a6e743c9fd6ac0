#include "tests/support/stress_plan.h"

#include "engine/core/print.h"
#include "engine/core/random.h"
#include "engine/synthesis/impression.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace ridgemark::testing {

std::uint64_t stressSeed() {
    return qEnvironmentVariable("RIDGEMARK_STRESS_SEED", "1").toULongLong();
}

QDeadlineTimer stressDeadline() {
    return QDeadlineTimer(std::chrono::seconds(qEnvironmentVariableIntValue("RIDGEMARK_STRESS_SECONDS")));
}

std::map<QString, cv::Mat1b> oddImages() {
    Random random(stressSeed());
    const auto noise = [&random](int rows, int columns) {
        cv::Mat1b pixels(rows, columns);
        std::ranges::generate(pixels, [&] { return static_cast<std::uint8_t>(random.index(256)); });
        return pixels;
    };
    return {{"pixel", noise(1, 1)},
            {"row", noise(1, 30'000)},
            {"column", noise(30'000, 1)},
            {"speck", noise(9, 7)},
            {"strip", noise(40, 3000)},
            {"blank", cv::Mat1b(300, 300, 255)},
            {"black", cv::Mat1b(200, 200, std::uint8_t{0})}};
}

cv::Mat1b hugeImage() {
    const int side = stressDeadline().hasExpired() ? 4000 : static_cast<int>(std::sqrt(maximumPixels));
    const cv::Mat1b print = synthesize(1, 1).image;
    cv::Mat1b page(side, side, 255);
    print.copyTo(page(cv::Rect({side / 2, side / 2}, print.size())));
    return page;
}

} // namespace ridgemark::testing
