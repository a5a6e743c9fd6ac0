#include "engine/matching/classic/classic_options.h"

#include "engine/core/error.h"

namespace ridgemark {

void ClassicOptions::check() const {
    insistOn(iterations >= 1 && iterations <= mostIterations,
             translatable("Engine", "The number of iterations must be from 1 to %1."),
             {std::to_string(mostIterations)});
    insistOn(epochLength >= 1, translatable("Engine", "The epoch length p must be at least 1."));
    insistOn(learningRate > 0 && learningRate <= 1,
             translatable("Engine", "The learning rate L must be above 0 and at most 1."));
    insistOn(neighbourhoodDecay > 0 && neighbourhoodDecay <= 1,
             translatable("Engine", "The neighbourhood decay a must be above 0 and at most 1."));
    insistOn(inputWidth > 0 && inputWidth <= widestInput,
             translatable("Engine", "The input width must be above 0 and at most %1."), {std::to_string(widestInput)});
    insistOn(patchRadius >= smallestPatchRadius && patchRadius <= largestPatchRadius,
             translatable("Engine", "The patch radius R must be from %1 to %2."),
             {std::to_string(smallestPatchRadius), std::to_string(largestPatchRadius)});
}

} // namespace ridgemark
