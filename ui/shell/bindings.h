#pragma once

// What the actions do, and when each is available.
namespace ridgemark {

class Actions;
class PanePair;
struct Workbench;

/// Opening prints, their resolution and analysis, and the known transform. Dialogs appear over the panes' window.
void bindPrintActions(const Actions& actions, Workbench& workbench, PanePair& panes);
/// Undo, the tools and the selected minutiae.
void bindMarkActions(const Actions& actions, Workbench& workbench);
/// Comparing, cancelling and stepping.
void bindRunActions(const Actions& actions, Workbench& workbench);

} // namespace ridgemark
