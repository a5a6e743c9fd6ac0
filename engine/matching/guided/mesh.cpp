#include "engine/matching/guided/mesh.h"

#include "engine/core/scale.h"

#include <algorithm>

namespace ridgemark {
namespace {

// A neuron that failed speaks against the prints only where both are at least this clear.
constexpr float disagreementClarity = 0.5F;

} // namespace

std::vector<MeshNode> meshOf(const GrowingMap& map, const Lattice& lattice) {
    std::vector<MeshNode> mesh;
    mesh.reserve(map.winners().size());
    for (const int site : map.winners()) {
        const Neuron& neuron = map[site];
        if (neuron.fit.clarity > 0) {
            const Agreement failure =
                neuron.fit.clarity >= disagreementClarity ? Agreement::Disagrees : Agreement::Unclear;
            mesh.push_back({lattice.cellOf(site), lattice.positionOf(site), neuron.map.position,
                            std::max(neuron.fit.similarity, 0.0F), neuron.settled ? Agreement::Agrees : failure});
        }
    }
    return mesh;
}

double overlapOf(const GrowingMap& map, const Lattice& questioned, const Lattice& known) {
    const int first = map.winners().front();
    const cv::Point origin = questioned.cellOf(first);
    const LocalMap start = map[first].map;
    int shared = 0;
    for (int row = 0, site = 0; row < questioned.rows(); ++row) {
        for (int column = 0; column < questioned.columns(); ++column, ++site) {
            if (map[site].authority > 0) {
                shared += map[site].fit.clarity > 0 ? 1 : 0;
            } else if (questioned[site].patch >= 0) {
                shared += known.hasNeuronAt(start((cv::Point(column, row) - origin) * Lattice::pitch)) ? 1 : 0;
            }
        }
    }
    return shared * std::pow(Scale{}.millimetres(Lattice::pitch), 2);
}

} // namespace ridgemark
