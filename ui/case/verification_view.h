#pragma once

class QWidget;

namespace ridgemark {

struct Workbench;

/// The examiner's and each verifier's marks and conclusions on the prints that are shown, side by side; the latest
/// first.
void showVerifications(Workbench& workbench, QWidget* parent);

} // namespace ridgemark
