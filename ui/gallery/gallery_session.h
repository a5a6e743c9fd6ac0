#pragma once

#include "engine/casework/casework.h"
#include "engine/workflows/enroll_prints.h"
#include "engine/workflows/identify_by_lvq.h"
#include "ui/jobs/job_runner.h"

#include <QImage>

#include <mutex>

namespace ridgemark {

/// An open print, as the examiner has marked it.
struct SearchSubject {
    PrintId id{};
    QString name{};
    Print print{};
    std::shared_ptr<const Analysis> analysis{};
    Marks marks{};
};

struct LvqChoice {
    LvqReading reading = LvqReading::Tolerant;
    GridShape shape = gridShapes.back();
};

/// A finished search, ready to show.
struct ShownSearch {
    SearchSubject probe{};
    LvqSearch found{};                   ///< Without blocks, unless the network searched.
    std::vector<QImage> thumbnails{};    ///< By candidate.
    std::vector<SearchSubject> knowns{}; ///< If it searched these open prints, the candidates' ids are theirs.
};

/// The gallery that a window has open, and the work on it, one job at a time. It holds no widget.
class GallerySession : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] JobRunner& jobs() { return jobs_; }
    /// Opening a candidate does not count.
    [[nodiscard]] bool busy() const { return jobs_.running("gallery"); }
    /// Empty while no gallery is open.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const std::vector<GalleryPrint>& prints() const { return prints_; }

    void open(const QString& path, IfAbsent ifAbsent = IfAbsent::Refuse);
    void enroll(const QStringList& paths, const EnrollOptions& options);
    void rename(const std::vector<GalleryId>& ids, const QString& label);
    void remove(const std::vector<GalleryId>& ids);

    void search(const SearchSubject& probe, const SearchOptions& options);
    void searchByNetwork(const SearchSubject& probe, LvqChoice choice, std::size_t top);
    void searchAmong(const SearchSubject& probe, const std::vector<SearchSubject>& knowns, std::size_t top);
    void fetch(GalleryId id, const std::function<void(Print)>& onFetched);

signals:
    /// Another gallery is open, or this one's prints have changed.
    void printsChanged();
    void enrolled(const ridgemark::Enrolment& enrolment);
    /// After each round, with all the rounds so far.
    void trained(const std::vector<ridgemark::TrainingRound>& rounds, const QStringList& labels);
    void searched(const ridgemark::ShownSearch& search);
    void failed(const QString& cause);

private:
    /// It lasts as long as its job works.
    struct TrainingLog {
        std::mutex handover;
        std::vector<TrainingRound> rounds;
    };

    Q_INVOKABLE void tellOfTraining();
    template <typename Work, typename Done>
    void run(const QString& title, Work work, Done onDone, const std::function<void()>& onUnfinished = {});
    template <typename Work, typename Done>
    void change(const QString& title, Work work, Done onDone);

    QString path_;
    std::vector<GalleryPrint> prints_;
    std::shared_ptr<const GalleryIndex> index_;
    std::shared_ptr<const GalleryNetwork> network_;
    std::weak_ptr<TrainingLog> training_;
    std::mutex turn_; ///< A cancelled enrolment is still saving when the next job starts.
    JobRunner jobs_;  ///< Last, so that its workers end before the rest goes.
};

} // namespace ridgemark
