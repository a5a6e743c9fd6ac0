#pragma once

#include <QStringList>

#include <optional>

namespace ridgemark {

/// Creates the application and runs the window until it closes. The first file is the questioned print and the second
/// the known one; a resolution given for either wins over its file and its ridges.
int runWorkbench(const QStringList& files, std::optional<double> ppiA, std::optional<double> ppiB);

} // namespace ridgemark
