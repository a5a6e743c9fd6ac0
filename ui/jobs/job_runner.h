#pragma once

#include "engine/core/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <map>
#include <memory>
#include <mutex>

namespace ridgemark {

struct JobRequest {
    QString key;   ///< A newer job with the same key stops this one, and nothing of it is delivered.
    QString title; ///< Shown beside the progress bar.
    std::function<void(const QString& cause)> onFailed{};
    std::function<void()> onCancelled{};
    bool writesFile = false;
};

/// Runs work off the GUI thread and delivers its result as a value on it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    JobRunner() = default;
    ~JobRunner() override;

    /// Calls work(progress) on a worker, and then onDone(result). The work must hold copies of all that it reads.
    template <typename Work, typename Done>
    void run(JobRequest request, Work work, Done onDone) {
        start(std::move(request), [work = std::move(work), onDone = std::move(onDone)](const Progress& progress) {
            return Delivery([onDone, result = work(progress)]() mutable { onDone(std::move(result)); });
        });
    }

    /// Stops a job whose result nobody wants any more, without a word to its owner.
    void drop(const QString& key);
    /// Stops every job at the user's wish.
    void cancelAll();
    /// False if no job is writing a file. Otherwise calls next once all are written, unless one fails or is cancelled.
    [[nodiscard]] bool putOffWhileWriting(std::function<void()> next);

    [[nodiscard]] bool busy() const { return !jobs_.empty(); }
    [[nodiscard]] bool running(const QString& key) const { return jobs_.contains(key); }
    [[nodiscard]] QString title() const;
    /// Of all running jobs, 0 to 1.
    [[nodiscard]] double progress() const;

signals:
    /// It may come in the midst of a change to the document, so nothing that hears it directly may paint.
    void changed();

private:
    using Delivery = std::function<void()>;

    struct Ticket {
        QString key;
        std::function<Delivery(const Progress&)> work;
        std::stop_source stop;
        std::atomic<double> progress = 0;
        Delivery delivery;
        QString failure;
    };
    struct Job {
        JobRequest request;
        std::shared_ptr<Ticket> ticket;
    };

    void start(JobRequest request, std::function<Delivery(const Progress&)> work);
    [[nodiscard]] bool writing() const;
    void workOnNext();
    Q_INVOKABLE void deliverNext();
    [[nodiscard]] std::shared_ptr<Ticket> takeFrom(std::deque<std::shared_ptr<Ticket>>& queue);

    std::map<QString, Job> jobs_;
    std::function<void()> afterWriting_;
    // Work and results change threads under this lock, and not in Qt's queues, which ThreadSanitizer cannot follow.
    std::mutex handover_;
    std::deque<std::shared_ptr<Ticket>> waiting_;
    std::deque<std::shared_ptr<Ticket>> finished_;
    QThreadPool pool_;
};

} // namespace ridgemark
