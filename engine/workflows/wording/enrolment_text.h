#pragma once

#include "engine/workflows/enroll_prints.h"

#include <QStringList>

namespace ridgemark {

/// The counts, in one line.
[[nodiscard]] QString summaryOf(const Enrolment& enrolment);
/// A line for each readable image that was left out for a reason worth knowing.
[[nodiscard]] QStringList remarksOn(const Enrolment& enrolment);

} // namespace ridgemark
