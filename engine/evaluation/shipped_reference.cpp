// Written by `ridgemark calibrate`.
#include "engine/evaluation/score_reference.h"

namespace ridgemark {

const ReferenceTables& shippedReference() {
    static const ReferenceTables tables{};
    return tables;
}

} // namespace ridgemark
