#include "tests/benchmarks/measures.h"

#include "tests/benchmarks/benchmarks.h"

#include <QFile>

#include <algorithm>
#include <numeric>
#include <vector>

namespace ridgemark {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianMilliseconds(const std::function<void()>& work) {
    std::vector<double> times;
    while (times.size() < 21 && std::accumulate(times.begin(), times.end(), 0.0) < 1000) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(millisecondsOf(timer));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void forgetPeakMemory() {
    QFile references("/proc/self/clear_refs");
    if (references.open(QIODevice::WriteOnly)) {
        references.write("5");
    }
}

void reportPeakMemory(const QString& name) {
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly)) {
        const QString peak = QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0);
        reportFigure(name + ": peak memory", peak.toDouble() * 1024 / 1e6, "MB");
    }
}

} // namespace ridgemark
