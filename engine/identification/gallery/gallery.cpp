#include "engine/identification/gallery/gallery.h"

#include "engine/core/deferred_interrupts.h"
#include "engine/formats/encode_image.h"
#include "engine/formats/open_print.h"
#include "engine/identification/gallery/gallery_database.h"
#include "engine/io/message_text.h"

#include <QCryptographicHash>
#include <QSysInfo>

#include <map>
#include <set>

namespace ridgemark {
namespace {

constexpr const char* selectPrints = "SELECT id, label, file, image, image_name FROM prints";

GalleryPrint printOfRow(const Database::Row& row) {
    return {row(0).toLongLong(), row(1).toString(), row(2).toString(), row(3).toInt(), row(4).toString()};
}

/// Features are in the processor's own layout.
QString thisEngine() {
    return engineSignature() + (' ' + QSysInfo::buildCpuArchitecture());
}

} // namespace

QString GalleryPrint::source() const {
    return imageName.isEmpty() ? file : file + ", " + describeKept(imageName);
}

QString GalleryPrint::shortSource() const {
    return source().mid(file.lastIndexOf('/') + 1);
}

Print GalleryOriginal::open() const {
    Print print = openPrint(file, image);
    print.label = label;
    print.scale = scale;
    return print;
}

Gallery::Gallery(const QString& path, IfAbsent ifAbsent) : database_(openGalleryDatabase(path, ifAbsent)) {
    database_.checkFormat();
}

void Gallery::change(const std::function<void()>& work) {
    const DeferredInterrupts deferred;
    database_.transact([&] {
        work();
        database_.run("UPDATE state SET token = randomblob(16)");
    });
}

void Gallery::readPrint(const QString& statement, GalleryId id,
                        const std::function<void(const Database::Row&)>& take) const {
    bool found = false;
    database_.forEachRow(statement, {id}, [&](const Database::Row& row) {
        take(row);
        found = true;
    });
    if (!found) {
        database_.refuse({translatable("Engine", "The print is no longer in the gallery.")});
    }
}

QByteArray Gallery::digestOf(const SourceFile& file) {
    return QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256);
}

std::size_t Gallery::size() const {
    return database_.run("SELECT count(*) FROM prints").toULongLong();
}

std::vector<GalleryPrint> Gallery::prints() const {
    std::vector<GalleryPrint> prints;
    database_.forEachRow(selectPrints + QString(" ORDER BY id"), {},
                         [&](const Database::Row& row) { prints.push_back(printOfRow(row)); });
    return prints;
}

GalleryPrint Gallery::print(GalleryId id) const {
    GalleryPrint print;
    readPrint(selectPrints + QString(" WHERE id = ?"), id, [&](const Database::Row& row) { print = printOfRow(row); });
    return print;
}

std::optional<QString> Gallery::labelOf(const QByteArray& digest, int image) const {
    const QVariant label = database_.run("SELECT label FROM prints WHERE digest = ? AND image = ?", {digest, image});
    return label.isValid() ? std::optional(label.toString()) : std::nullopt;
}

GalleryOriginal Gallery::original(GalleryId id) const {
    GalleryOriginal original;
    readPrint("SELECT file, bytes, original_image, label, ppi FROM prints JOIN originals ON originals.id = original"
              " WHERE prints.id = ?",
              id, [&](const Database::Row& row) {
                  const QByteArray bytes = row(1).toByteArray();
                  original = {std::make_shared<const SourceFile>(
                                  SourceFile{row(0).toString().toStdString(), {bytes.begin(), bytes.end()}}),
                              row(2).toInt(), row(3).toString().toStdString()};
                  if (!row(4).isNull()) {
                      original.scale = Scale{row(4).toDouble(), ScaleSource::Set};
                  }
              });
    return original;
}

QByteArray Gallery::thumbnail(GalleryId id) const {
    return database_.run("SELECT thumbnail FROM features WHERE print = ?", {id}).toByteArray();
}

QVariant Gallery::addOriginal(std::span<const std::uint8_t> bytes) {
    database_.run("INSERT INTO originals (bytes) VALUES (?)", {QByteArrayView(bytes).toByteArray()});
    return database_.run("SELECT last_insert_rowid()");
}

void Gallery::writeFeatures(GalleryId id, const StoredFeatures& features) {
    database_.run("REPLACE INTO index_entries SELECT id, ? FROM prints WHERE id = ?", {features.indexEntry, id});
    database_.run("REPLACE INTO features SELECT id, ?, ? FROM prints WHERE id = ?",
                  {features.thumbnail, features.guided, id});
    database_.run("UPDATE prints SET engine = ? WHERE id = ?", {thisEngine(), id});
}

std::size_t Gallery::add(std::span<const NewPrint> prints) {
    std::size_t added = 0;
    if (prints.empty()) {
        return added;
    }
    change([&] {
        std::map<QByteArray, QVariant> originals;
        for (const auto& [print, digest, features] : prints) {
            const SourceImage& image = *print.image;
            if (labelOf(digest, image.index)) {
                continue;
            }
            QVariant& original = originals[digest];
            if (!original.isValid()) {
                original = addOriginal(image.file->bytes);
            }
            database_.run("INSERT INTO prints (label, file, image, image_name, digest, ppi, original, original_image)"
                          " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                          {QString::fromStdString(print.label), QString::fromStdString(image.file->path), image.index,
                           QString::fromStdString(image.name.english()), digest,
                           print.scale ? QVariant(print.scale->ppi) : QVariant(), original, image.index});
            writeFeatures(database_.run("SELECT last_insert_rowid()").toLongLong(), features);
            ++added;
        }
    });
    return added;
}

void Gallery::rename(std::span<const GalleryId> ids, const QString& label) {
    change([&] {
        for (const GalleryId id : ids) {
            database_.run("UPDATE prints SET label = ? WHERE id = ?", {label, id});
        }
    });
}

void Gallery::remove(std::span<const GalleryId> ids, const Progress& progress) {
    change([&] {
        std::set<qint64> originals;
        std::set<QByteArray> digests;
        for (double done = 0; const GalleryId id : ids) {
            progress.reach(done++ / static_cast<double>(ids.size()));
            database_.forEachRow("SELECT original, digest FROM prints WHERE id = ?", {id},
                                 [&](const Database::Row& row) {
                                     originals.insert(row(0).toLongLong());
                                     digests.insert(row(1).toByteArray());
                                 });
            database_.run("DELETE FROM prints WHERE id = ?", {id});
        }
        for (const QByteArray& digest : digests) {
            std::vector<GalleryId> siblings;
            database_.forEachRow("SELECT id, original FROM prints WHERE digest = ?", {digest},
                                 [&](const Database::Row& row) {
                                     siblings.push_back(row(0).toLongLong());
                                     originals.insert(row(1).toLongLong());
                                 });
            for (const GalleryId sibling : siblings) {
                const Print print = original(sibling).open();
                const QVariant own =
                    addOriginal(encodeImage(print.image->pixels, LosslessFormat::Tiff, print.image->recordedPpi));
                database_.run("UPDATE prints SET original = ?, original_image = 0, engine = NULL WHERE id = ?",
                              {own, sibling});
            }
        }
        for (const qint64 original : originals) {
            database_.run("DELETE FROM originals WHERE id = ?", {original});
        }
    });
}

std::vector<GalleryId> Gallery::outdated() const {
    std::vector<GalleryId> ids;
    database_.forEachRow("SELECT id FROM prints WHERE engine IS NOT ?", {thisEngine()},
                         [&](const Database::Row& row) { ids.push_back(row(0).toLongLong()); });
    return ids;
}

void Gallery::replaceFeatures(std::span<const GalleryId> ids, std::span<const StoredFeatures> features) {
    change([&] {
        for (std::size_t place = 0; place < ids.size(); ++place) {
            writeFeatures(ids[place], features[place]);
        }
    });
}

QByteArray Gallery::state() const {
    return database_.run("SELECT token FROM state").toByteArray();
}

GalleryIndex Gallery::readIndex(const Progress& progress) const {
    GalleryIndex index{state()};
    const auto expected = static_cast<double>(size() + 1);
    database_.forEachRow(
        "SELECT print, entry FROM index_entries JOIN prints ON id = print WHERE engine = ? ORDER BY print",
        {thisEngine()}, [&](const Database::Row& row) {
            progress.reach(static_cast<double>(index.ids.size()) / expected);
            std::optional<IndexEntry> entry = restoreIndexEntry(row(1).toByteArray());
            if (!entry) {
                refuseDamaged();
            }
            if (!entry->empty()) {
                index.ids.push_back(row(0).toLongLong());
                index.entries.push_back(std::move(*entry));
            }
        });
    return index;
}

QByteArray Gallery::guidedBytes(GalleryId id) const {
    QByteArray bytes;
    readPrint("SELECT guided FROM features WHERE print = ?", id,
              [&](const Database::Row& row) { bytes = row(0).toByteArray(); });
    return bytes;
}

void Gallery::refuseDamaged() const {
    database_.refuseDamaged();
}

} // namespace ridgemark
