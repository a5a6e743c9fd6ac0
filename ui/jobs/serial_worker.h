#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace ridgemark {

/// Runs tasks one after another on a thread of its own, and finishes them before it goes. QThreadPool could do this,
/// but ThreadSanitizer cannot follow its locks.
class SerialWorker : public QObject {
    Q_OBJECT

public:
    void start(std::function<void()> task);
    void waitForDone();

    /// For a task: has this called on the thread that made the worker.
    void reply(std::function<void()> call);
    /// Makes those calls now, and returns whether there were any.
    Q_INVOKABLE bool deliverReplies();

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::function<void()>> tasks_; ///< The first stays while it runs.
    std::deque<std::function<void()>> replies_;
    std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

} // namespace ridgemark
