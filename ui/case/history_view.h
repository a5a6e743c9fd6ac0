#pragma once

class QWidget;

namespace ridgemark {

struct Workbench;

/// A window that follows the history as it grows.
void showHistory(Workbench& workbench, QWidget* parent);

} // namespace ridgemark
