// Written by `ridgemark calibrate`.
#include "engine/matching/guided/score.h"

namespace ridgemark {

const Terms& fittedWeights() {
    // clang-format off
    static const Terms value{{
        0.89F, -3.19F, 0.28F, 4.79F, 3.54F, -3.15F, 2.34F, 1.07F, 1.13F, -2.38F, 1.19F, -3.32F, -8.78F}};
    // clang-format on
    return value;
}

} // namespace ridgemark
