// Written by `ridgemark calibrate`.
#include "engine/matching/guided/score.h"

namespace ridgemark {

const Terms& fittedWeights() {
    // clang-format off
    static const Terms value{{
        0.75F, -2.99F, 0.22F, 4.75F, 3.69F, -2.69F, 2.64F, 1.20F, 1.38F, -3.14F, 0.90F, -2.66F, -8.41F}};
    // clang-format on
    return value;
}

} // namespace ridgemark
