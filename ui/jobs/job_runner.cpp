#include "ui/jobs/job_runner.h"

#include "engine/io/message_text.h"

#include <algorithm>
#include <utility>

namespace ridgemark {

JobRunner::~JobRunner() {
    for (const auto& [key, job] : jobs_) {
        job.ticket->stop.request_stop();
    }
    pool_.waitForDone();
    const std::scoped_lock lock(handover_);
    finished_.clear();
}

void JobRunner::drop(const QString& key) {
    if (const auto job = jobs_.extract(key)) {
        job.mapped().ticket->stop.request_stop();
        emit changed();
    }
}

void JobRunner::cancelAll() {
    afterWriting_ = {};
    for (const auto& [key, job] : std::exchange(jobs_, {})) {
        job.ticket->stop.request_stop();
        if (job.request.onCancelled) {
            job.request.onCancelled();
        }
    }
    emit changed();
}

bool JobRunner::putOffWhileWriting(std::function<void()> next) {
    if (writing()) {
        afterWriting_ = std::move(next);
    }
    return writing();
}

bool JobRunner::writing() const {
    return std::ranges::any_of(jobs_, [](const auto& entry) { return entry.second.request.writesFile; });
}

QString JobRunner::title() const {
    return busy() ? jobs_.begin()->second.request.title : QString();
}

double JobRunner::progress() const {
    double sum = 0;
    for (const auto& [key, job] : jobs_) {
        sum += job.ticket->progress;
    }
    return busy() ? sum / static_cast<double>(jobs_.size()) : 0;
}

void JobRunner::start(JobRequest request, std::function<Delivery(const Progress&)> work) {
    const QString key = request.key;
    drop(key);
    const auto ticket = std::make_shared<Ticket>();
    ticket->key = key;
    ticket->work = std::move(work);
    jobs_.emplace(key, Job{std::move(request), ticket});
    {
        const std::scoped_lock lock(handover_);
        waiting_.push_back(ticket);
    }
    pool_.start([this] { workOnNext(); });
    emit changed();
}

void JobRunner::workOnNext() {
    std::shared_ptr<Ticket> ticket = takeFrom(waiting_);
    try {
        const auto work = std::exchange(ticket->work, {});
        const Progress reporter{ticket->stop.get_token(), [&ticket](double done) { ticket->progress = done; }};
        reporter.reach(0);
        ticket->delivery = work(reporter);
    } catch (const Cancelled&) {
        ticket->stop.request_stop();
    } catch (const Error& error) {
        ticket->failure = describe(error);
    } catch (const std::exception& fault) {
        ticket->failure = tr("The work could not be finished: %1").arg(QString::fromUtf8(fault.what()));
    }
    const std::scoped_lock lock(handover_);
    finished_.push_back(std::move(ticket));
    QMetaObject::invokeMethod(this, "deliverNext", Qt::QueuedConnection);
}

void JobRunner::deliverNext() {
    const std::shared_ptr<Ticket> ticket = takeFrom(finished_);
    if (ticket->stop.stop_requested()) {
        return;
    }
    const auto job = jobs_.extract(ticket->key);
    if (job.mapped().request.writesFile && !ticket->delivery) {
        afterWriting_ = {};
    }
    if (ticket->delivery) {
        ticket->delivery();
    } else if (job.mapped().request.onFailed) {
        job.mapped().request.onFailed(ticket->failure);
    }
    emit changed();
    if (afterWriting_ && !writing()) {
        std::exchange(afterWriting_, {})();
    }
}

std::shared_ptr<JobRunner::Ticket> JobRunner::takeFrom(std::deque<std::shared_ptr<Ticket>>& queue) {
    const std::scoped_lock lock(handover_);
    std::shared_ptr<Ticket> ticket = std::move(queue.front());
    queue.pop_front();
    return ticket;
}

} // namespace ridgemark
