#pragma once

class QWidget;

namespace ridgemark {

struct Workbench;

/// A window that follows the history as it grows.
void showHistory(Workbench& workbench, QWidget* parent);

/// The examiner's and each verifier's marks and conclusions on the prints that are shown, side by side; the latest
/// first.
void showVerifications(Workbench& workbench, QWidget* parent);

} // namespace ridgemark
