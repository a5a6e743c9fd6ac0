#pragma once

class QMenu;
class QMenuBar;

// What the actions do, and when each is available. Dialogs appear over the panes' window.
namespace ridgemark {

class Actions;
class PanePair;
struct Workbench;

/// Opening prints. The recent files go into the menu.
void bindOpenActions(const Actions& actions, Workbench& workbench, PanePair& panes, QMenu& fileMenu);
/// Exporting and copying the chart.
void bindChartActions(const Actions& actions, Workbench& workbench, PanePair& panes);
/// Minutiae and images, to and from other systems.
void bindExchangeActions(const Actions& actions, Workbench& workbench, PanePair& panes);
/// A print's region, scale and analysis, the other prints, and the known transform.
void bindPrintActions(const Actions& actions, Workbench& workbench, PanePair& panes);
/// Undo, the tools and the selected marks.
void bindMarkActions(const Actions& actions, Workbench& workbench, PanePair& panes);
void bindPairActions(const Actions& actions, Workbench& workbench, PanePair& panes);
/// Comparing, cancelling, stepping and the overlays of a result.
void bindRunActions(const Actions& actions, Workbench& workbench);
/// Searching, the gallery and evaluation.
void bindIdentifyActions(const Actions& actions, Workbench& workbench, PanePair& panes);
/// The manual, the list of the menus' keys, and the self-test.
void bindHelpActions(const Actions& actions, Workbench& workbench, PanePair& panes, const QMenuBar& menus);

} // namespace ridgemark
