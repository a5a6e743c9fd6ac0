#include "engine/casework/storage/stored_case.h"

#include "engine/casework/storage/case_database.h"
#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/formats/open_print.h"

#include <QFileInfo>

#include <algorithm>

namespace ridgemark {
namespace {

/// Returns the hash that the file says its last entry has.
QByteArray readTables(const QString& path, Ledger& ledger, const Progress& progress) {
    if (!QFileInfo(path).isFile()) {
        refuse(translatable("Engine", "There is no such file."));
    }
    const Database database(path, caseDatabase);
    database.run("BEGIN");
    database.checkFormat();
    if (database.run("PRAGMA quick_check(1)").toString() != "ok") {
        database.refuseDamaged();
    }
    database.forEachRow("SELECT number, CAST(entry AS BLOB), hash FROM history ORDER BY number", {},
                        [&](const Database::Row& row) {
                            ledger.rows.push_back({row(0).toLongLong(), row(1).toByteArray(), row(2).toByteArray()});
                        });
    std::map<QByteArray, SourceFile> files;
    database.forEachRow("SELECT sha256, path, bytes FROM files ORDER BY sha256, part", {},
                        [&](const Database::Row& row) {
                            progress.reach(0);
                            SourceFile& file = files[row(0).toByteArray()];
                            file.path = row(1).toString().toStdString();
                            const QByteArray part = row(2).toByteArray();
                            file.bytes.insert(file.bytes.end(), part.begin(), part.end());
                        });
    for (auto& [digest, file] : files) {
        ledger.files.emplace(digest, std::make_shared<const SourceFile>(std::move(file)));
    }
    try {
        ledger.view = decodeView(database.run("SELECT view FROM state").toByteArray());
    } catch (const Error&) {
        ledger.view = {}; // Only where the window was left is lost.
    }
    return database.run("SELECT head FROM state").toByteArray();
}

void checkChain(const Ledger& ledger, const QByteArray& head, std::vector<Message>& alterations) {
    LedgerRow previous;
    for (const LedgerRow& row : ledger.rows) {
        if (row.number != previous.number + 1) {
            alterations.push_back({translatable("Engine", "The history lacks one or more entries before entry %1."),
                                   {std::to_string(row.number)}});
        } else if (chainedHash(previous.hash, row.entry) != row.hash) {
            alterations.push_back(
                {translatable("Engine", "Entry %1 of the history has been altered."), {std::to_string(row.number)}});
        }
        previous = row;
    }
    if (previous.hash != head) {
        alterations.push_back({translatable("Engine", "The history should not end with entry %1: entries have been "
                                                      "removed, added or replaced there."),
                               {std::to_string(previous.number)}});
    }
}

/// The files and images that the entries refer to. Each is made once, and all are checked and decoded together.
class ReferredFiles {
public:
    explicit ReferredFiles(Ledger& ledger) : ledger_(ledger) {}

    [[nodiscard]] FileFinder finder() {
        return {[this](const QByteArray& digest, const std::string& path) { return file(digest, path); },
                [this](const FilePointer& source, int index) { return image(source, index); }};
    }

    void checkAndDecode(std::vector<Message>& alterations, const Progress& progress) const {
        const std::vector<std::pair<FilePointer, QByteArray>> files(ledger_.digests.begin(), ledger_.digests.end());
        std::vector<std::optional<Message>> faults(files.size());
        forEachIndex(files.size(), 0, progress,
                     [&](std::size_t index) { faults[index] = faultOf(files[index].first, files[index].second); });
        const std::ptrdiff_t earlier = std::ssize(alterations);
        for (const std::optional<Message>& fault : faults) {
            if (fault) {
                alterations.push_back(*fault);
            }
        }
        std::ranges::sort(alterations.begin() + earlier, alterations.end(), {}, &Message::arguments);
    }

private:
    using FilePointer = std::shared_ptr<const SourceFile>;

    FilePointer file(const QByteArray& digest, const std::string& path) {
        FilePointer& named = files_[{digest, path}];
        if (!named) {
            const auto stored = ledger_.files.find(digest);
            const bool present = stored != ledger_.files.end();
            named =
                present && stored->second->path == path
                    ? stored->second
                    : std::make_shared<const SourceFile>(SourceFile{path, present ? stored->second->bytes : Bytes()});
            ledger_.digests.emplace(named, digest);
        }
        return named;
    }

    /// It stays one blank pixel if its file is too altered to decode.
    std::shared_ptr<const SourceImage> image(const FilePointer& source, int index) {
        std::shared_ptr<SourceImage>& made = images_[source][index];
        if (!made) {
            made = std::make_shared<SourceImage>(SourceImage{source, index, cv::Mat1b(1, 1, 255)});
        }
        return made;
    }

    [[nodiscard]] std::optional<Message> faultOf(const FilePointer& source, const QByteArray& digest) const {
        std::optional<Message> fault;
        if (source->bytes.empty()) {
            return Message{translatable("Engine", "The stored file %1 is missing."), {source->path}};
        }
        if (sha256Of(*source) != digest) {
            fault = {translatable("Engine", "The stored file %1 has been altered: its SHA-256 is no longer %2."),
                     {source->path, digest.toStdString()}};
        }
        if (const auto images = images_.find(source); images != images_.end()) {
            try {
                for (const auto& [index, made] : images->second) {
                    *made = *openPrint(source, index).image;
                }
            } catch (const Error& error) {
                return fault.value_or(Message{translatable("Engine", "The stored file %1 cannot be decoded. %2"),
                                              {source->path, error.what()}});
            }
        }
        return fault;
    }

    Ledger& ledger_;
    std::map<std::pair<QByteArray, std::string>, FilePointer> files_;
    std::map<FilePointer, std::map<int, std::shared_ptr<SourceImage>>> images_;
};

/// An entry that makes no sense keeps its place in the history, and the others still count.
void replay(StoredCase& stored, const FileFinder& finder, const Progress& progress) {
    const auto unusable = [&](const LedgerRow& row) {
        stored.alterations.push_back(
            {translatable("Engine", "Entry %1 of the history cannot be used."), {std::to_string(row.number)}});
    };
    stored.held.history.reserve(stored.ledger.rows.size());
    for (const LedgerRow& row : stored.ledger.rows) {
        progress.reach(static_cast<double>(stored.held.history.size()) /
                       static_cast<double>(stored.ledger.rows.size()));
        Entry entry;
        try {
            entry = decodeEntry(row.entry, finder);
        } catch (const Error&) {
            unusable(row);
        }
        entry.number = row.number;
        try {
            applyEntry(stored.held, std::move(entry));
        } catch (const std::out_of_range&) {
            unusable(row);
        }
    }
}

} // namespace

StoredCase readCase(const QString& path, const Progress& progress) {
    StoredCase stored;
    const QByteArray head = namingFile(path.toStdString(), [&] { return readTables(path, stored.ledger, progress); });
    checkChain(stored.ledger, head, stored.alterations);
    ReferredFiles files(stored.ledger);
    replay(stored, files.finder(), progress.part(0, 0.3));
    files.checkAndDecode(stored.alterations, progress.part(0.3, 1));
    for (const Message& noted : stored.held.notedAlterations) {
        if (std::ranges::count(stored.alterations, noted.english(), &Message::english) == 0) {
            stored.alterations.push_back(noted);
        }
    }
    return stored;
}

} // namespace ridgemark
