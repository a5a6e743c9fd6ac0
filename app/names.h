#pragma once

#include "engine/core/pattern_class.h"
#include "engine/core/scale.h"
#include "engine/matching/match.h"

#include <array>

// The words that scripts depend on, which are never translated.
namespace ridgemark {

struct MethodName {
    Method method;
    const char* name;
};

/// The methods that the commands offer, the default first.
inline constexpr std::array methodNames{MethodName{Method::Guided, "guided"}, MethodName{Method::Classic, "classic"}};
/// It names a finger among many, and so is no method of comparing two prints.
inline constexpr const char* lvqName = "lvq";

[[nodiscard]] const char* keyOf(Method method);
[[nodiscard]] const char* keyOf(ScaleSource source);
[[nodiscard]] const char* keyOf(PatternClass pattern);
[[nodiscard]] const char* keyOf(NeuronStatus status);
[[nodiscard]] const char* keyOf(Agreement agreement);
[[nodiscard]] const char* keyOf(StepKind kind);

} // namespace ridgemark
