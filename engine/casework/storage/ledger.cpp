#include "engine/casework/storage/ledger.h"

#include <QCryptographicHash>

namespace ridgemark {

QByteArray sha256Of(const SourceFile& file) {
    return QCryptographicHash::hash(QByteArrayView(file.bytes), QCryptographicHash::Sha256).toHex();
}

QByteArray chainedHash(const QByteArray& previousHash, const QByteArray& entry) {
    return QCryptographicHash::hash(previousHash + entry, QCryptographicHash::Sha256).toHex();
}

void Ledger::append(const Entry& entry) {
    const QByteArray text = encodeEntry(entry, [this](const std::shared_ptr<const SourceFile>& file) {
        QByteArray& digest = digests[file];
        if (digest.isEmpty()) {
            digest = sha256Of(*file);
            files.try_emplace(digest, file);
        }
        return digest;
    });
    rows.push_back({entry.number, text, chainedHash(head(), text)});
}

} // namespace ridgemark
