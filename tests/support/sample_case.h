#pragma once

#include "engine/casework/storage/stored_case.h"

namespace ridgemark::testing {

inline constexpr PrintPair samplePrints{PrintId{1}, PrintId{2}};

/// Records one action of the case's examiner.
void act(StoredCase& stored, const char* text, std::vector<Change> changes, EntryKind kind = EntryKind::Action);

/// Analyses the print as it is now, and keeps the machine's marks.
Analysis analyse(StoredCase& stored, PrintId id);

/// Two small synthetic prints of one finger, examined up to an amended conclusion. It uses every kind of edit.
/// Every text that the examiner typed has "SECRET" in it, but for the identifiers of the case and its items.
[[nodiscard]] StoredCase examinedCase();

/// Sends a blind package to the path, works in it as a second examiner, and brings it back.
void verifyBlindly(StoredCase& stored, const QString& path, Opinion opinion);

/// Changes the file as another program could, without regard for its triggers.
void alterCase(const QString& path, const QString& statement);

} // namespace ridgemark::testing
