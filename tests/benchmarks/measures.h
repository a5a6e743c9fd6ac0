#pragma once

#include <QElapsedTimer>
#include <QString>

#include <functional>

namespace ridgemark {

[[nodiscard]] double millisecondsOf(const QElapsedTimer& timer);

/// Of up to 21 runs, and fewer once they have taken a second.
[[nodiscard]] double medianMilliseconds(const std::function<void()>& work);

/// Linux keeps the peak, and forgets it on request.
void forgetPeakMemory();
void reportPeakMemory(const QString& name);

} // namespace ridgemark
