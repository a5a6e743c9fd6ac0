#pragma once

#include "engine/casework/casework.h"
#include "engine/workflows/compare_prints.h"

// What the machine found. A case keeps it, because a later engine would find something else.
namespace ridgemark {

/// The outcome of one analysis, without its images.
struct MachineMarks {
    Print print{}; ///< As it was analysed.
    Scale scale{};
    Marks marks{};
    std::vector<RejectedMinutia> rejected{};
    std::optional<Message> cannotAssess{};
};

[[nodiscard]] inline MachineMarks machineMarksOf(const Print& print, const Analysis& analysis) {
    return {print, analysis.working.scale, analysis.marks, analysis.rejected, analysis.cannotAssess};
}

/// A print and its final marks at one moment.
struct MarkedPrint {
    Print print{};
    Scale scale{};
    Marks marks{};
};

/// A comparison with all that went into it.
struct KeptRun {
    PrintPair prints{};
    MarkedPrint questioned{};
    MarkedPrint known{};
    Comparison comparison{};                   ///< Without its trace.
    std::shared_ptr<const SourceFile> trace{}; ///< Packed, since few are ever replayed. Null if none was recorded.
};

} // namespace ridgemark
