#pragma once

#include "engine/casework/examination/results.h"

#include <set>

// What an examiner records in the stages of ACE-V.
namespace ridgemark {

enum class ConclusionScale : std::uint8_t { ThreeLevels, FiveLevels };

struct CaseDetails {
    std::string identifier{};
    std::string laboratory{};
    std::string examiner{};
    ConclusionScale scale = ConclusionScale::ThreeLevels;

    bool operator==(const CaseDetails&) const = default;
};

/// An empty note means "unknown".
struct PrintNotes {
    std::string item{}; ///< Identifies the exhibit.
    std::string substrate{};
    std::string development{};
    std::string orientation{};
    std::string pattern{};
    std::string distortion{};
    std::string remarks{};

    bool operator==(const PrintNotes&) const = default;
};

enum class PrintValue : std::uint8_t { ForIdentification, ForExclusionOnly, None };

/// A questioned print as its analysis left it.
struct Snapshot {
    MarkedPrint marked{};
    PrintNotes notes{};
    PrintValue value = PrintValue::None;
    bool knownSeen = false; ///< A known print had been on the screen before.
};

/// Why a minutia has no counterpart on the other print.
enum class Unpaired : std::uint8_t { Difference, OutsideArea };

/// A minutia of one print of a comparison. It has a correction, so its identifier holds in every analysis.
struct ComparedMark {
    PrintPair prints{};
    Role role = Role::Questioned;
    MarkId mark{};

    auto operator<=>(const ComparedMark&) const = default;
};

enum class Opinion : std::uint8_t { Exclusion, SupportForDifferent, Inconclusive, SupportForSame, Identification };

struct Conclusion {
    PrintPair prints{};
    Opinion opinion = Opinion::Inconclusive;
    std::string reason{};

    bool operator==(const Conclusion&) const = default;
};

/// A second examiner's work, brought back from a blind package.
struct Verification {
    std::string token{};
    std::string examiner{};
    std::map<PrintId, Snapshot> analyses{};
    std::map<PrintId, MarkedPrint> prints{};
    std::map<PairKey, PairDecision> pairs{};
    std::vector<Conclusion> conclusions{};       ///< Oldest first, with those that were amended.
    std::shared_ptr<const SourceFile> package{}; ///< As it came back, with its own history.

    [[nodiscard]] bool covers(PrintPair pair) const {
        return prints.contains(pair.questioned) && prints.contains(pair.known);
    }
};

/// A value, and the place in the case's history of the entry that recorded it.
template <typename Value>
struct Recorded {
    Value value;
    std::size_t entry = 0;
};

struct Examination {
    std::optional<CaseDetails> details{}; ///< Recording these begins the examination.
    std::string examinersAccount{};       ///< The one that last recorded the details.
    std::map<PrintId, PrintNotes> notes{};
    bool knownSeen = false;
    std::map<PrintId, Recorded<Snapshot>> snapshots{};
    std::map<ComparedMark, Unpaired> unpaired{};
    std::vector<Recorded<Conclusion>> conclusions{}; ///< Oldest first. A later one on the same prints amends.
    std::set<std::string> packagesSent{};            ///< Their tokens.
    std::optional<std::string> packageToken{};       ///< Set if this case is itself a blind package.
    std::vector<Recorded<std::shared_ptr<const Verification>>> verifications{};
};

} // namespace ridgemark
