// Written by `ridgemark calibrate`.
#include "engine/matching/guided/score.h"

namespace ridgemark {

const Terms& fittedWeights() {
    // clang-format off
    static const Terms value{{
        0.76F, -3.10F, 0.25F, 4.82F, 3.80F, -2.69F, 2.61F, 1.21F, 1.38F, -3.08F, 0.82F, -2.52F, -8.55F}};
    // clang-format on
    return value;
}

} // namespace ridgemark
