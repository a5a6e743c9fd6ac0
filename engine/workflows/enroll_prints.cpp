#include "engine/workflows/enroll_prints.h"

#include "engine/core/parallel.h"
#include "engine/formats/extensions.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "engine/workflows/compare_prints.h"
#include "engine/workflows/print_set.h"

#include <QDirIterator>

#include <algorithm>
#include <utility>

namespace ridgemark {
namespace {

// Work is saved after this many images, or this many bytes of files.
constexpr std::size_t imagesPerSave = 128;
constexpr std::size_t bytesPerSave = std::size_t{64} << 20U;
// Nothing overlaps the last save, so the batches shrink to this many images as they near the end.
constexpr std::size_t imagesInLastSave = 8;

std::variant<StoredFeatures, Message> featuresOf(const Print& print, const Progress& progress) {
    const Analysis analysis = analyseMinutiae(print, {.stop = progress.stop});
    const PreparedPrint prepared = preparePrint(analysis, analysis.marks);
    if (prepared.cannotAssess) {
        return *prepared.cannotAssess;
    }
    if (prepared.minutiae.empty()) {
        return Message{translatable("Engine", "The print shows no minutiae.")};
    }
    return storeFeatures(*prepared.guided, analysis.working.grey);
}

QStringList filesBelow(const QStringList& paths, Enrolment& enrolment, const Progress& progress) {
    const QStringList patterns = wildcardsOf(imageExtensions() + transactionExtensions());
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        QStringList found;
        for (QDirIterator folder(path, patterns, QDir::Files, QDirIterator::Subdirectories); folder.hasNext();) {
            progress.reach(0);
            found.append(folder.next());
        }
        if (found.isEmpty()) {
            enrolment.unreadable.emplace_back(
                ErrorKind::File, Message{translatable("Engine", "The folder holds no images.")}, path.toStdString());
        }
        found.sort();
        files += found;
    }
    return files;
}

struct WaitingImage {
    std::shared_ptr<const SourceFile> file;
    int index = 0;
    QByteArray digest;
    QString name;
    std::variant<std::monostate, Message, NewPrint, Error> outcome{};
};

struct WaitingFile {
    std::shared_ptr<const SourceFile> file;
    int images = 0;
    QByteArray digest{};
};

/// Reads files until there is enough for one save, and moves the place past them.
std::vector<WaitingFile> readSomeFiles(const QStringList& paths, qsizetype& next, Enrolment& enrolment,
                                       const Progress& progress) {
    std::vector<WaitingFile> files;
    const std::size_t wanted = std::clamp<std::size_t>((paths.size() - next) * 3 / 4, imagesInLastSave, imagesPerSave);
    for (std::size_t images = 0, bytes = 0; next < paths.size() && images < wanted && bytes < bytesPerSave;) {
        progress.reach(0);
        try {
            const std::shared_ptr<const SourceFile> file = readFile(paths[next++]);
            files.push_back({file, static_cast<int>(listImages(*file).size())});
            images += files.back().images;
            bytes += file->bytes.size();
        } catch (const Error& error) {
            enrolment.unreadable.push_back(error);
        }
    }
    return files;
}

void remarkOnOtherLabel(const QString& name, const QString& enrolled, const QString& wanted, Enrolment& enrolment) {
    if (enrolled != wanted) {
        enrolment.enrolledUnderOtherLabel.push_back(
            {name, {translatable("Engine", "It is already enrolled as “%1”."), {enrolled.toStdString()}}});
    }
}

/// Lists the images of the file that the gallery lacks.
void queueImages(const Gallery& gallery, const WaitingFile& read, const EnrollOptions& options,
                 std::vector<WaitingImage>& waiting, Enrolment& enrolment) {
    const auto& [file, images, digest] = read;
    const QString path = QString::fromStdString(file->path);
    const QString wanted = options.label.isEmpty() ? QString::fromStdString(labelOfFile(file->path)) : options.label;
    for (int index = 0; index < images; ++index) {
        const QString name = images > 1 ? path + " #" + QString::number(index + 1) : path;
        const std::optional<QString> label = gallery.labelOf(digest, index);
        if (!label) {
            waiting.push_back({file, index, digest, name});
            continue;
        }
        ++enrolment.alreadyEnrolled;
        remarkOnOtherLabel(name, *label, wanted, enrolment);
    }
}

void prepareImage(WaitingImage& image, const EnrollOptions& options, const Progress& progress) {
    try {
        Print print = openPrintAt(image.file, options.ppi, image.index);
        if (!options.label.isEmpty()) {
            print.label = options.label.toStdString();
        }
        auto features = featuresOf(print, progress);
        if (const auto* reason = std::get_if<Message>(&features)) {
            image.outcome = *reason;
            return;
        }
        SourceImage withoutPixels = *print.image;
        withoutPixels.pixels.release();
        print.image = std::make_shared<const SourceImage>(std::move(withoutPixels));
        image.outcome = NewPrint{print, image.digest, std::get<StoredFeatures>(std::move(features))};
    } catch (const Error& error) {
        image.outcome = Error(error.kind(), error.cause(), image.name.toStdString());
    }
}

void saveImages(Gallery& gallery, const std::vector<WaitingImage>& images, Enrolment& enrolment) {
    std::vector<NewPrint> prints;
    for (const WaitingImage& image : images) {
        if (const auto* print = std::get_if<NewPrint>(&image.outcome)) {
            prints.push_back(*print);
        } else if (const auto* error = std::get_if<Error>(&image.outcome)) {
            enrolment.unreadable.push_back(*error);
        } else if (const auto* reason = std::get_if<Message>(&image.outcome)) {
            enrolment.cannotAssess.push_back({image.name, *reason});
        }
    }
    const std::size_t added = gallery.add(prints);
    enrolment.added += added;
    enrolment.alreadyEnrolled += prints.size() - added;
    // Copies of one file can be on their way at the same time.
    for (const WaitingImage& image : images) {
        if (const auto* print = std::get_if<NewPrint>(&image.outcome); print != nullptr && added < prints.size()) {
            const QString wanted = QString::fromStdString(print->print.label);
            remarkOnOtherLabel(image.name, gallery.labelOf(image.digest, image.index).value_or(wanted), wanted,
                               enrolment);
        }
    }
}

} // namespace

Enrolment enrollPrints(Gallery& gallery, const QStringList& paths, const EnrollOptions& options,
                       const Progress& progress) {
    Enrolment enrolment;
    const QStringList files = filesBelow(paths, enrolment, progress);
    const auto shareOf = [&](qsizetype place) {
        return static_cast<double>(place) / static_cast<double>(files.size());
    };
    qsizetype next = 0;
    std::vector<WaitingFile> read = readSomeFiles(files, next, enrolment, progress.part(0, 0));
    std::vector<WaitingImage> prepared;
    for (double from = 0; !read.empty();) {
        const double to = shareOf(next);
        const Progress waiting = progress.part(from, from);
        std::vector<WaitingImage> images;
        const auto saveAndReadOn = [&] {
            saveImages(gallery, std::exchange(prepared, {}), enrolment);
            read = readSomeFiles(files, next, enrolment, waiting);
        };
        try {
            forEachIndex(read.size(), options.threads, waiting,
                         [&](std::size_t place) { read[place].digest = Gallery::digestOf(*read[place].file); });
            for (const WaitingFile& file : read) {
                queueImages(gallery, file, options, images, enrolment);
            }
            forEachIndex(
                images.size(), options.threads, progress.part(from, to),
                [&](std::size_t place) { prepareImage(images[place], options, progress); }, saveAndReadOn);
        } catch (const Cancelled&) {
            saveImages(gallery, prepared, enrolment);
            saveImages(gallery, images, enrolment);
            throw;
        }
        prepared = std::move(images);
        from = to;
    }
    saveImages(gallery, prepared, enrolment);
    return enrolment;
}

void updateFeatures(Gallery& gallery, unsigned threads, const Progress& progress) {
    const std::vector<GalleryId> ids = gallery.outdated();
    const auto shareOf = [&](std::size_t place) {
        return static_cast<double>(place) / static_cast<double>(ids.size());
    };
    for (std::size_t next = 0; next < ids.size();) {
        const std::size_t first = next;
        std::vector<GalleryOriginal> originals;
        for (std::size_t bytes = 0; next < ids.size() && originals.size() < imagesPerSave && bytes < bytesPerSave;) {
            bytes += originals.emplace_back(gallery.original(ids[next++])).file->bytes.size();
        }
        // A print that this engine cannot assess keeps its original, without features, for one that can.
        std::vector<StoredFeatures> features(originals.size());
        forEachIndex(originals.size(), threads, progress.part(shareOf(first), shareOf(next)), [&](std::size_t place) {
            auto made = featuresOf(originals[place].open(), progress);
            if (auto* usable = std::get_if<StoredFeatures>(&made)) {
                features[place] = std::move(*usable);
            }
        });
        gallery.replaceFeatures(std::span(ids).subspan(first, features.size()), features);
    }
}

} // namespace ridgemark
