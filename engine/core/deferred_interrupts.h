#pragma once

#include <csignal>
#include <initializer_list>

namespace ridgemark {

/// Holds back the signals that end a program, so that a temporary file or a journal is always gone first.
/// It binds one thread, and those that it starts meanwhile. The helpers of forEachIndex never take them.
class DeferredInterrupts {
public:
    DeferredInterrupts() {
        sigset_t interrupts;
        sigemptyset(&interrupts);
        for (const int interrupt : {SIGINT, SIGTERM, SIGHUP}) {
            sigaddset(&interrupts, interrupt);
        }
        pthread_sigmask(SIG_BLOCK, &interrupts, &before_);
    }
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

} // namespace ridgemark
