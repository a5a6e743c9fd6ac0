#pragma once

#include "engine/casework/storage/entry_json.h"

namespace ridgemark {

/// In lower-case hexadecimal.
[[nodiscard]] QByteArray sha256Of(const SourceFile& file);
/// The hash of an entry, which covers every entry before it.
[[nodiscard]] QByteArray chainedHash(const QByteArray& previousHash, const QByteArray& entry);

struct LedgerRow {
    std::int64_t number = 0;
    QByteArray entry{};
    QByteArray hash{};
};

/// A case in its stored form. What was read stays byte for byte as it was, so a copy hides no alteration.
struct Ledger {
    std::vector<LedgerRow> rows{};
    std::map<QByteArray, std::shared_ptr<const SourceFile>> files{};   ///< By the SHA-256 that the entries state.
    std::map<std::shared_ptr<const SourceFile>, QByteArray> digests{}; ///< Spares hashing a file for each entry.
    CaseView view{};

    /// Hashes any file that is new, which is slow for a large one.
    void append(const Entry& entry);
    /// The last entry's hash; empty before the first.
    [[nodiscard]] QByteArray head() const { return rows.empty() ? QByteArray("") : rows.back().hash; }
};

} // namespace ridgemark
