#include "engine/minutiae/candidates.h"

#include "engine/core/angles.h"
#include "engine/minutiae/neighbourhood.h"

#include <string>

namespace ridgemark {
namespace {

// About two ridge periods.
constexpr double tracedLength = 18;

std::uint8_t codeAt(const cv::Mat1b& thinned, cv::Point pixel) {
    return neighbourhoodCode(&thinned(pixel), static_cast<std::ptrdiff_t>(thinned.step1()));
}

/// One neighbour from each unbroken run of them: the one beside the pixel rather than at its corner, if there is one.
std::uint8_t exitsOf(std::uint8_t code) {
    const auto sides = static_cast<std::uint8_t>(code & 0x55U);
    return static_cast<std::uint8_t>(code & ~(std::rotl(sides, 1) | std::rotr(sides, 1)));
}

std::vector<cv::Point> endsAndForks(const cv::Mat1b& thinned) {
    const auto rowStep = static_cast<std::ptrdiff_t>(thinned.step1());
    const int width = thinned.cols;
    std::vector<cv::Point> found;
    // A string, for its quick search.
    std::string flags(width, '\0');
    char* const odd = flags.data();
    for (int y = 1; y < thinned.rows - 1; ++y) {
        const std::uint8_t* const row = thinned[y];
#pragma omp simd
        for (int x = 1; x < width - 1; ++x) {
            odd[x] = static_cast<char>(row[x] & crossingNumber(neighbourhoodCode(row + x, rowStep)) & 1U);
        }
        for (std::size_t x = flags.find('\1'); x != std::string::npos; x = flags.find('\1', x + 1)) {
            found.emplace_back(static_cast<int>(x), y);
        }
    }
    return found;
}

Branch follow(const cv::Mat1b& thinned, cv::Point from, int exit) {
    Branch branch{from};
    while (branch.length < tracedLength) {
        branch.end += eightNeighbours[exit];
        branch.length += exit % 2 == 0 ? 1 : std::numbers::sqrt2;
        const auto onward = static_cast<std::uint8_t>(exitsOf(codeAt(thinned, branch.end)) & ~(1U << ((exit + 4) % 8)));
        if (!std::has_single_bit(onward)) {
            branch.stoppedBy = onward == 0 ? MinutiaType::Ending : MinutiaType::Bifurcation;
            break;
        }
        exit = std::countr_zero(onward);
    }
    return branch;
}

double directionFromBranches(const MinutiaCandidate& candidate) {
    std::vector<Point> headings;
    for (const Branch& branch : candidate.branches) {
        const Point heading = Point(branch.end) - candidate.minutia.position;
        headings.push_back(heading / std::max(cv::norm(heading), 1.0));
    }
    if (headings.size() < 3) {
        return angleOf(headings.front());
    }
    // The fork is the two branches closest in direction, and it points away from the stem.
    std::size_t stem = 0;
    const auto forkCloseness = [&](std::size_t other) {
        return headings[(other + 1) % 3].dot(headings[(other + 2) % 3]);
    };
    for (std::size_t other = 1; other < 3; ++other) {
        stem = forkCloseness(other) > forkCloseness(stem) ? other : stem;
    }
    return angleOf(headings[(stem + 1) % 3] + headings[(stem + 2) % 3] - headings[stem]);
}

} // namespace

std::vector<MinutiaCandidate> findCandidates(const cv::Mat1b& thinned) {
    std::vector<MinutiaCandidate> candidates;
    for (const cv::Point pixel : endsAndForks(thinned)) {
        const std::uint8_t code = codeAt(thinned, pixel);
        const int crossings = crossingNumber(code);
        MinutiaCandidate candidate{
            {.position = pixel, .type = crossings == 1 ? MinutiaType::Ending : MinutiaType::Bifurcation}, {}};
        for (unsigned exits = exitsOf(code); exits != 0; exits &= exits - 1) {
            candidate.branches.push_back(follow(thinned, pixel, std::countr_zero(exits)));
        }
        candidate.minutia.angle = directionFromBranches(candidate);
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

} // namespace ridgemark
