#pragma once

#include "engine/core/print.h"
#include "engine/core/progress.h"
#include "engine/identification/gallery/features.h"
#include "engine/io/database.h"

#include <span>

namespace ridgemark {

/// Names a print of one gallery, and is never used again.
using GalleryId = qint64;

struct GalleryPrint {
    GalleryId id = 0;
    QString label{};
    QString file{};      ///< The path that it was enrolled from.
    int image = 0;       ///< Within that file, from 0.
    QString imageName{}; ///< Such as "Right thumb"; empty for a file's only image.

    /// The file, and the image within it.
    [[nodiscard]] QString source() const;
    /// The same without the folder.
    [[nodiscard]] QString shortSource() const;
};

struct NewPrint {
    Print print; ///< Its pixels are not needed.
    QByteArray digest;
    StoredFeatures features{};
};

/// An enrolled image, not yet decoded.
struct GalleryOriginal {
    std::shared_ptr<const SourceFile> file;
    int image = 0;
    std::string label{};
    std::optional<Scale> scale{};

    [[nodiscard]] Print open() const;
};

/// Every print's index entry, in memory.
struct GalleryIndex {
    QByteArray state{}; ///< As Gallery::state, when it was read.
    std::vector<GalleryId> ids{};
    std::vector<IndexEntry> entries{};
};

/// A .ridgegallery file, for the thread that opened it. Each change is made whole or not at all.
/// It throws Error, naming the file and the cause.
class Gallery {
public:
    explicit Gallery(const QString& path, IfAbsent ifAbsent = IfAbsent::Refuse);

    [[nodiscard]] static QByteArray digestOf(const SourceFile& file);

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<GalleryPrint> prints() const;
    [[nodiscard]] GalleryPrint print(GalleryId id) const;
    /// The label under which this image of the file with this digest is enrolled, if it is.
    [[nodiscard]] std::optional<QString> labelOf(const QByteArray& digest, int image) const;
    [[nodiscard]] GalleryOriginal original(GalleryId id) const;
    [[nodiscard]] QByteArray thumbnail(GalleryId id) const;

    /// Returns how many were new. Images of one file share one copy of it.
    std::size_t add(std::span<const NewPrint> prints);
    void rename(std::span<const GalleryId> ids, const QString& label);
    /// Erases the prints from the file. An image that shared its original with one of them keeps its own pixels only.
    void remove(std::span<const GalleryId> ids, const Progress& progress = {});

    /// The prints whose features this engine did not make. Until they are replaced, the index leaves them out.
    [[nodiscard]] std::vector<GalleryId> outdated() const;
    void replaceFeatures(std::span<const GalleryId> ids, std::span<const StoredFeatures> features);

    /// Differs after every change.
    [[nodiscard]] QByteArray state() const;
    [[nodiscard]] GalleryIndex readIndex(const Progress& progress = {}) const;
    /// For restoreGuidedPrint.
    [[nodiscard]] QByteArray guidedBytes(GalleryId id) const;
    [[noreturn]] void refuseDamaged() const;

private:
    void change(const std::function<void()>& work);
    void readPrint(const QString& statement, GalleryId id, const std::function<void(const Database::Row&)>& take) const;
    [[nodiscard]] QVariant addOriginal(std::span<const std::uint8_t> bytes);
    void writeFeatures(GalleryId id, const StoredFeatures& features);

    Database database_;
};

} // namespace ridgemark
