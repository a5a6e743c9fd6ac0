// Written by `ridgemark calibrate`.
#include "engine/matching/guided/score.h"

namespace ridgemark {

const Terms& fittedWeights() {
    static constexpr Terms weights{
        {0.17F, -1.8F, 0.7F, 2.4F, 2.0F, -1.9F, 1.4F, 1.3F, 0.8F, -2.0F, 0.9F, -2.4F, -5.5F}};
    return weights;
}

} // namespace ridgemark
