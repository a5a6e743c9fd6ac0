#include "app/names.h"

#include <algorithm>

namespace ridgemark {

const char* keyOf(Method method) {
    return std::ranges::find(methodNames, method, &MethodName::method)->name;
}

const char* keyOf(ScaleSource source) {
    switch (source) {
    case ScaleSource::Set:
        return "set";
    case ScaleSource::Measured:
        return "measured";
    case ScaleSource::Recorded:
        return "recorded";
    case ScaleSource::Estimated:
        break;
    }
    return "estimated";
}

const char* keyOf(PatternClass pattern) {
    switch (pattern) {
    case PatternClass::Arch:
        return "arch";
    case PatternClass::LeftLoop:
        return "left_loop";
    case PatternClass::RightLoop:
        return "right_loop";
    case PatternClass::Whorl:
        return "whorl";
    case PatternClass::Unknown:
        break;
    }
    return "unknown";
}

const char* keyOf(NeuronStatus status) {
    switch (status) {
    case NeuronStatus::Searching:
        return "searching";
    case NeuronStatus::Settled:
        return "settled";
    case NeuronStatus::Failed:
        return "failed";
    case NeuronStatus::Idle:
        break;
    }
    return "idle";
}

const char* keyOf(Agreement agreement) {
    switch (agreement) {
    case Agreement::Agrees:
        return "agree";
    case Agreement::Disagrees:
        return "disagree";
    case Agreement::Unclear:
        break;
    }
    return "unclear";
}

const char* keyOf(StepKind kind) {
    switch (kind) {
    case StepKind::Start:
        return "start";
    case StepKind::Seed:
        return "seed";
    case StepKind::Result:
        return "result";
    case StepKind::Update:
        break;
    }
    return "update";
}

} // namespace ridgemark
