#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace ridgemark {

/// Unwinds a workflow whose caller asked it to stop.
struct Cancelled : std::exception {};

/// How long work tells its caller where it is, and learns that it should stop.
struct Progress {
    std::stop_token stop{};
    std::function<void(double fraction)> onProgress{};

    /// Throws Cancelled once a stop is requested.
    void reach(double fraction) const {
        if (stop.stop_requested()) {
            throw Cancelled{};
        }
        if (onProgress) {
            onProgress(fraction);
        }
    }

    /// For a step whose own 0 to 1 covers this part of the whole.
    [[nodiscard]] Progress part(double from, double to) const {
        if (!onProgress) {
            return {.stop = stop};
        }
        return {stop, [report = onProgress, from, to](double fraction) { report(from + fraction * (to - from)); }};
    }
};

} // namespace ridgemark
