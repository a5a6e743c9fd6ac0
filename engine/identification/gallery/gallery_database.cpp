#include "engine/identification/gallery/gallery_database.h"

#include "engine/core/deferred_interrupts.h"
#include "engine/core/error.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <array>

namespace ridgemark {
namespace {

// Another program may be in the middle of a long save.
constexpr std::array galleryPragmas{"PRAGMA busy_timeout = 30000", "PRAGMA foreign_keys = ON",
                                    "PRAGMA secure_delete = ON"};

constexpr DatabaseKind galleryDatabase{
    .applicationId = 0x52474C59, // "RGLY"
    .format = 1,
    .otherFile = translatable("Engine", "This is not a Ridgemark gallery, or its beginning is damaged."),
    .pragmas = galleryPragmas};

// The last two tables follow from the first two. They are apart so that a search reads only what it needs.
constexpr std::array gallerySchema{
    "CREATE TABLE originals (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL)",
    "CREATE TABLE prints (id INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT, file TEXT, image INTEGER NOT NULL,"
    " image_name TEXT, digest BLOB NOT NULL, ppi REAL, original INTEGER NOT NULL REFERENCES originals,"
    " original_image INTEGER NOT NULL, engine TEXT, UNIQUE (digest, image))",
    "CREATE INDEX prints_by_original ON prints (original)",
    "CREATE TABLE state (token BLOB NOT NULL)",
    "INSERT INTO state VALUES (randomblob(16))",
    "CREATE TABLE index_entries (print INTEGER PRIMARY KEY REFERENCES prints ON DELETE CASCADE, entry BLOB)",
    "CREATE TABLE features (print INTEGER PRIMARY KEY REFERENCES prints ON DELETE CASCADE, thumbnail BLOB, guided "
    "BLOB)"};

void createIfAbsent(const QString& path) {
    // SQLite makes an empty file at once, which must become a gallery or go again.
    const DeferredInterrupts deferred;
    const auto tidy = qScopeGuard([&path, absent = !QFileInfo::exists(path)] {
        if (absent && QFileInfo(path).size() == 0) {
            QFile::remove(path);
        }
    });
    const Database database(path, galleryDatabase, IfAbsent::Create);
    if (database.run("PRAGMA page_count").toLongLong() > 0) {
        return;
    }
    database.run("PRAGMA page_size = 16384");
    database.transact([&database] {
        if (database.run("PRAGMA application_id").toInt() != 0) {
            return; // Another program has just made it.
        }
        for (const char* statement : gallerySchema) {
            database.run(statement);
        }
        database.writeFormat();
    });
}

} // namespace

Database openGalleryDatabase(const QString& path, IfAbsent ifAbsent) {
    if (ifAbsent == IfAbsent::Create) {
        createIfAbsent(path);
    } else if (!QFileInfo::exists(path)) {
        throw Error(ErrorKind::File, {translatable("Engine", "There is no such file.")}, path.toStdString());
    }
    return {path, galleryDatabase, IfAbsent::Refuse};
}

} // namespace ridgemark
