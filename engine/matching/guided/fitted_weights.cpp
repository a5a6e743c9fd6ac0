// Written by `ridgemark calibrate`.
#include "engine/matching/guided/score.h"

namespace ridgemark {

const Terms& fittedWeights() {
    // clang-format off
    static const Terms value{{
        0.61F, -2.48F, 0.24F, 4.42F, 3.14F, -2.31F, 2.09F, 1.21F, 1.37F, -2.11F, 0.41F, -2.92F, -9.40F}};
    // clang-format on
    return value;
}

} // namespace ridgemark
