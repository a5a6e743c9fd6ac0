#include "ui/jobs/serial_worker.h"

#include <utility>

namespace ridgemark {

void SerialWorker::start(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    changed_.notify_all();
}

void SerialWorker::waitForDone() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return tasks_.empty(); });
}

void SerialWorker::reply(std::function<void()> call) {
    const std::scoped_lock lock(mutex_);
    replies_.push_back(std::move(call));
    QMetaObject::invokeMethod(this, "deliverReplies", Qt::QueuedConnection);
}

bool SerialWorker::deliverReplies() {
    bool delivered = false;
    for (std::unique_lock lock(mutex_); !replies_.empty(); lock.lock()) {
        const std::function<void()> call = std::move(replies_.front());
        replies_.pop_front();
        lock.unlock();
        call();
        delivered = true;
    }
    return delivered;
}

void SerialWorker::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
        std::function<void()> task = std::move(tasks_.front());
        lock.unlock();
        std::exchange(task, {})();
        lock.lock();
        tasks_.pop_front();
        changed_.notify_all();
    }
}

} // namespace ridgemark
