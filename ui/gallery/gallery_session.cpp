#include "ui/gallery/gallery_session.h"

namespace ridgemark {
namespace {

ShownSearch withThumbnails(ShownSearch search, const Gallery& gallery) {
    for (const Candidate& candidate : search.found.result.candidates) {
        search.thumbnails.push_back(QImage::fromData(gallery.thumbnail(candidate.print.id), "PNG"));
    }
    return search;
}

} // namespace

template <typename Work, typename Done>
void GallerySession::run(const QString& title, Work work, Done onDone, const std::function<void()>& onUnfinished) {
    const auto onFailed = [this, onUnfinished](const QString& cause) {
        if (onUnfinished) {
            onUnfinished();
        }
        emit failed(cause);
    };
    jobs_.run(
        {"gallery", title, onFailed, onUnfinished},
        [this, work = std::move(work)](const Progress& progress) {
            const std::scoped_lock turn(turn_);
            return work(progress);
        },
        std::move(onDone));
}

/// However the work ends, some of it may have been saved, so the prints are read again.
template <typename Work, typename Done>
void GallerySession::change(const QString& title, Work work, Done onDone) {
    const auto reread = [this] { open(path_); };
    run(
        title,
        [path = path_, work = std::move(work)](const Progress& progress) {
            Gallery gallery(path);
            return work(gallery, progress);
        },
        [reread, onDone = std::move(onDone)](const auto& result) {
            reread();
            onDone(result);
        },
        reread);
}

void GallerySession::open(const QString& path, IfAbsent ifAbsent) {
    run(
        tr("Opening"), [path, ifAbsent](const Progress&) { return Gallery(path, ifAbsent).prints(); },
        [this, path](std::vector<GalleryPrint> prints) {
            if (path != path_) {
                index_.reset();
            }
            network_.reset();
            path_ = path;
            prints_ = std::move(prints);
            emit printsChanged();
        });
}

void GallerySession::enroll(const QStringList& paths, const EnrollOptions& options) {
    change(
        tr("Enrolling"),
        [paths, options](Gallery& gallery, const Progress& progress) {
            return enrollPrints(gallery, paths, options, progress);
        },
        [this](const Enrolment& enrolment) { emit enrolled(enrolment); });
}

void GallerySession::rename(const std::vector<GalleryId>& ids, const QString& label) {
    change(
        tr("Renaming"),
        [ids, label](Gallery& gallery, const Progress&) {
            gallery.rename(ids, label);
            return true;
        },
        [](bool) {});
}

void GallerySession::remove(const std::vector<GalleryId>& ids) {
    change(
        tr("Removing"),
        [ids](Gallery& gallery, const Progress& progress) {
            gallery.remove(ids, progress);
            return true;
        },
        [](bool) {});
}

void GallerySession::search(const SearchSubject& probe, const SearchOptions& options) {
    run(
        tr("Searching"),
        [path = path_, earlier = index_, probe, options](const Progress& progress) {
            Gallery gallery(path);
            const double openingShare = earlier ? 0.05 : 0.6;
            auto index = openIndex(gallery, options.threads, progress.part(0, openingShare), earlier);
            SearchResult result = searchGallery(preparePrint(*probe.analysis, probe.marks), gallery, *index, options,
                                                progress.part(openingShare, 1));
            return std::pair(std::move(index), withThumbnails({probe, {std::move(result)}}, gallery));
        },
        [this](const auto& outcome) {
            index_ = outcome.first;
            emit searched(outcome.second);
        });
}

void GallerySession::searchByNetwork(const SearchSubject& probe, LvqChoice choice, std::size_t top) {
    const auto log = std::make_shared<TrainingLog>();
    training_ = log;
    run(
        tr("Training"),
        [this, log, path = path_, earlier = network_, probe, choice, top](const Progress& progress) {
            Gallery gallery(path);
            updateFeatures(gallery, 0, progress.part(0, 0.1)); // For the thumbnails.
            auto network = earlier;
            if (!network || network->state != gallery.state() || network->reading != choice.reading ||
                network->shape != choice.shape) {
                const auto report = [&](const TrainingRound& round) {
                    const std::scoped_lock lock(log->handover);
                    log->rounds.push_back(round);
                    QMetaObject::invokeMethod(this, "tellOfTraining", Qt::QueuedConnection);
                };
                network = std::make_shared<const GalleryNetwork>(
                    trainOnGallery(gallery, choice.reading, {choice.shape, 0, report}, progress.part(0.1, 1)));
            }
            return std::pair(
                network, withThumbnails({probe, searchByLvq(*probe.analysis, probe.marks, *network, top)}, gallery));
        },
        [this](const auto& outcome) {
            network_ = outcome.first;
            emit trained(network_->network.rounds, network_->labels);
            emit searched(outcome.second);
        });
}

void GallerySession::tellOfTraining() {
    if (const std::shared_ptr<TrainingLog> log = training_.lock()) {
        std::unique_lock lock(log->handover);
        const std::vector<TrainingRound> rounds = log->rounds;
        lock.unlock();
        emit trained(rounds, {});
    }
}

void GallerySession::searchAmong(const SearchSubject& probe, const std::vector<SearchSubject>& knowns,
                                 std::size_t top) {
    run(
        tr("Searching"),
        [probe, knowns, top](const Progress& progress) {
            std::vector<PreparedPrint> prepared;
            for (const SearchSubject& known : knowns) {
                progress.reach(0.5 * static_cast<double>(prepared.size()) / static_cast<double>(knowns.size()));
                prepared.push_back(preparePrint(*known.analysis, known.marks));
            }
            ShownSearch search{
                probe,
                {searchKnowns(preparePrint(*probe.analysis, probe.marks), prepared, {top}, progress.part(0.5, 1))},
                {},
                knowns};
            for (Candidate& candidate : search.found.result.candidates) {
                const SearchSubject& known = knowns[candidate.print.id];
                candidate.print = {static_cast<GalleryId>(known.id), QString::fromStdString(known.print.label),
                                   known.name};
                search.thumbnails.push_back(QImage::fromData(thumbnailPng(known.analysis->working.grey), "PNG"));
            }
            return search;
        },
        [this](const ShownSearch& search) { emit searched(search); });
}

void GallerySession::fetch(GalleryId id, const std::function<void(Print)>& onFetched) {
    jobs_.run(
        {"fetch", tr("Opening"), [this](const QString& cause) { emit failed(cause); }},
        [path = path_, id](const Progress&) { return Gallery(path).original(id).open(); }, onFetched);
}

} // namespace ridgemark
