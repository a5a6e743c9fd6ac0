#pragma once

#include "engine/casework/storage/ledger.h"

#include <QString>

namespace ridgemark {

/// A case and its stored form.
struct StoredCase {
    Case held{};
    Ledger ledger{};
    /// Each names a file or an entry that is not as it was recorded. Empty for an intact case.
    std::vector<Message> alterations{};

    void record(Entry entry) { ledger.append(applyEntry(held, std::move(entry))); }
};

/// Reads a case, and checks its files and its chain. It computes no result again, and works while another program
/// has the case open. Throws Error for a file that is no case, is damaged or has a newer format.
[[nodiscard]] StoredCase readCase(const QString& path, const Progress& progress = {});

} // namespace ridgemark
