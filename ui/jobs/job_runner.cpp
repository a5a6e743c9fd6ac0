#include "ui/jobs/job_runner.h"

#include "engine/formats/message_text.h"

#include <utility>

namespace ridgemark {

JobRunner::~JobRunner() {
    for (const auto& [key, job] : jobs_) {
        job.ticket->stop.request_stop();
    }
    pool_.waitForDone();
}

void JobRunner::drop(const QString& key) {
    if (const auto job = jobs_.extract(key)) {
        job.mapped().ticket->stop.request_stop();
        emit changed();
    }
}

void JobRunner::cancelAll() {
    for (const auto& [key, job] : std::exchange(jobs_, {})) {
        job.ticket->stop.request_stop();
        if (job.request.onCancelled) {
            job.request.onCancelled();
        }
    }
    emit changed();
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
    jobs_.emplace(key, Job{std::move(request), ticket});
    pool_.start([this, key, ticket, work = std::move(work)] {
        Delivery delivery;
        QString failure;
        try {
            const Progress reporter{ticket->stop.get_token(), [ticket](double done) { ticket->progress = done; }};
            reporter.reach(0);
            delivery = work(reporter);
        } catch (const Cancelled&) {
            return;
        } catch (const Error& error) {
            failure = describe(error);
        } catch (const std::exception& fault) {
            failure = tr("The work could not be finished: %1").arg(QString::fromUtf8(fault.what()));
        }
        QMetaObject::invokeMethod(
            this,
            [this, key, ticket, delivery = std::move(delivery), failure] { finish(key, *ticket, delivery, failure); },
            Qt::QueuedConnection);
    });
    emit changed();
}

void JobRunner::finish(const QString& key, const Ticket& ticket, const Delivery& delivery, const QString& failure) {
    if (ticket.stop.stop_requested()) {
        return;
    }
    const auto job = jobs_.extract(key);
    if (delivery) {
        delivery();
    } else if (job.mapped().request.onFailed) {
        job.mapped().request.onFailed(failure);
    }
    emit changed();
}

} // namespace ridgemark
