#include "engine/matching/guided/landmark.h"

#include "engine/core/angles.h"

#include <opencv2/core.hpp>

#include <complex>

namespace ridgemark {
namespace {

// In pixels.
constexpr float farthestWinding = 7.0F;
constexpr float windingSigma = 4.5F;
constexpr float crowdingDistance = 14.0F;
// For each other minutia within that distance.
constexpr float crowdingCost = 0.3F;

/// With the plain wave divided out, the ridges' complex amplitude is near linear around a minutia and zero at it.
std::optional<Point> findWinding(const RidgeWaves& waves, Point near) {
    const Point carrier(cellAt(waves.waveX, near), cellAt(waves.waveY, near));
    const cv::Point first(cvRound(near.x) / cellSize - 2, cvRound(near.y) / cellSize - 2);
    const cv::Rect cells = cv::Rect(first, cv::Size(5, 5)) & cv::Rect({}, waves.real.size());
    cv::Matx33d normal = cv::Matx33d::eye() * 1e-6;
    cv::Matx32d moments;
    for (int row = cells.y; row < cells.br().y; ++row) {
        for (int column = cells.x; column < cells.br().x; ++column) {
            const Point offset = cellCentre(column, row) - near;
            Point wave(waves.waveX(row, column), waves.waveY(row, column));
            const double sign = wave.dot(carrier) < 0 ? -1 : 1;
            const std::complex<double> value =
                std::complex<double>(waves.real(row, column), sign * waves.imaginary(row, column)) *
                std::polar(1.0, -(carrier + sign * wave).dot(offset) / 2);
            const cv::Vec3d basis(1, offset.x, offset.y);
            const double weight = std::exp(-offset.dot(offset) / (2 * windingSigma * windingSigma));
            normal += weight * basis * basis.t();
            moments += weight * basis * cv::Matx12d(value.real(), value.imag());
        }
    }
    const cv::Matx32d plane = normal.inv() * moments;
    const cv::Matx22d slopes(plane(1, 0), plane(2, 0), plane(1, 1), plane(2, 1));
    const Point offset = slopes.inv() * Point(-plane(0, 0), -plane(0, 1));
    return cv::norm(offset) < farthestWinding ? std::optional(near + offset) : std::nullopt;
}

/// A traced or hand-drawn direction is a few degrees out; the flow is steadier.
Point headingAlongFlow(const Minutia& minutia, const RidgeMaps& ridges) {
    const double turn = turnBetween(minutia.angle, cellAt(ridges.orientation, minutia.position), pi);
    const bool flowKnown = cellAt(ridges.area, minutia.position) != 0 && std::abs(turn) < radians(40);
    return directionOf(minutia.angle + (flowKnown ? turn : 0));
}

float trustIn(const Minutia& minutia, const RidgePatch& rings, std::span<const Minutia> all) {
    if (minutia.origin != MarkOrigin::Machine) {
        return 1;
    }
    // Noise makes minutiae in close pairs and clusters.
    const auto crowd = std::ranges::count_if(all, [&](const Minutia& other) {
        const Point offset = other.position - minutia.position;
        return &other != &minutia && offset.dot(offset) < crowdingDistance * crowdingDistance;
    });
    float clarity = 0;
    for (const float sample : rings.clarity) {
        clarity += sample / patchSamples;
    }
    return clarity / (1 + crowdingCost * static_cast<float>(crowd));
}

} // namespace

std::vector<Landmark> makeLandmarks(std::span<const Minutia> minutiae, const RidgeMaps& ridges,
                                    const PhaseMap& phases) {
    std::vector<Landmark> landmarks;
    for (const Minutia& minutia : minutiae) {
        Landmark& landmark = landmarks.emplace_back();
        landmark.id = minutia.id;
        landmark.marked = minutia.position;
        landmark.position = findWinding(ridges.waves, minutia.position).value_or(minutia.position);
        landmark.heading = headingAlongFlow(minutia, ridges);
        landmark.frequency = 1 / cellAt(ridges.period, minutia.position);
        landmark.rings = samplePatch(phases, landmark.position, ringShape());
        landmark.trust = trustIn(minutia, landmark.rings, minutiae);
    }
    return landmarks;
}

std::vector<cv::Point2f> ringOffsets(std::span<const int> sizes, float step) {
    std::vector<cv::Point2f> offsets;
    float radius = 0;
    for (const int size : sizes) {
        radius += step;
        for (int sample = 0; sample < size; ++sample) {
            offsets.emplace_back(directionOf(2 * pi * sample / size) * radius);
        }
    }
    return offsets;
}

} // namespace ridgemark
