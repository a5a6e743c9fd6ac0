#include "engine/matching/guided/phase_map.h"

#include "engine/core/angles.h"
#include "engine/enhancement/wave_links.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

// The qualities that noise alone reaches, and that plain ridges do.
constexpr float noiseQuality = 0.25F;
constexpr float plainQuality = 0.8F;
// Near a minutia the phase runs faster or slower than the filter's wave; the measurement of that is noisy.
constexpr float driftShare = 0.5F;

} // namespace

RidgeSample PhaseMap::at(cv::Point2f position) const {
    const int column = std::clamp(cvFloor((position.x + 0.5F) / cellSize) + margin, 0, columns - 1);
    const int row = std::clamp(cvFloor((position.y + 0.5F) / cellSize) + margin, 0, rows - 1);
    const PhaseCell& cell = cells[row * columns + column];
    const cv::Point2f wave = cv::Point2f(cell.waveX, cell.waveY) * PhaseCell::waveUnit;
    const cv::Point2f offset = position - cv::Point2f(cellCentre(column - margin, row - margin));
    return {cell.phase * PhaseCell::phaseUnit + wave.dot(offset), wave, cell.clarity * PhaseCell::clarityUnit};
}

PhaseMap makePhaseMap(const RidgeMaps& ridges) {
    const RidgeWaves& waves = ridges.waves;
    constexpr auto perRadian = static_cast<float>(1 / (2 * pi));
    cv::Mat1f phase;
    cv::phase(waves.real, waves.imaginary, phase);
    const cv::Mat1f waveX = waves.waveX + driftShare * phaseDrift(waves, {1, 0});
    const cv::Mat1f waveY = waves.waveY + driftShare * phaseDrift(waves, {0, 1});

    PhaseMap map{phase.cols + 2 * PhaseMap::margin, phase.rows + 2 * PhaseMap::margin, {}};
    map.cells.resize(static_cast<std::size_t>(map.columns) * map.rows);
    for (int row = 0; row < phase.rows; ++row) {
        for (int column = 0; column < phase.cols; ++column) {
            const float clarity = (ridges.quality(row, column) - noiseQuality) / (plainQuality - noiseQuality);
            map.cells[(row + PhaseMap::margin) * map.columns + column + PhaseMap::margin] = {
                static_cast<std::uint8_t>(cvRound(phase(row, column) * perRadian / PhaseCell::phaseUnit)),
                cv::saturate_cast<std::int8_t>(waveX(row, column) * perRadian / PhaseCell::waveUnit),
                cv::saturate_cast<std::int8_t>(waveY(row, column) * perRadian / PhaseCell::waveUnit),
                cv::saturate_cast<std::uint8_t>(ridges.area(row, column) != 0 ? clarity / PhaseCell::clarityUnit : 0)};
        }
    }
    return map;
}

} // namespace ridgemark
