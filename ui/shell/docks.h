#pragma once

class QMainWindow;

namespace ridgemark {

class Actions;
class PanePair;
struct Workbench;

/// Puts the panels around the panes, and binds the actions that show them.
void addDocks(QMainWindow& window, const Actions& actions, Workbench& workbench, PanePair& panes);

} // namespace ridgemark
