// Written by `ridgemark calibrate`.
#include "engine/matching/guided/score.h"

namespace ridgemark {

const Terms& fittedWeights() {
    // clang-format off
    static const Terms value{{
        0.63F, -2.65F, 0.21F, 4.47F, 3.05F, -2.27F, 2.01F, 1.14F, 2.02F, -2.57F, 0.86F, -2.04F, -8.92F}};
    // clang-format on
    return value;
}

} // namespace ridgemark
