#pragma once

#include <functional>

class QWidget;

namespace ridgemark {

class Actions;
class CaseBanner;
class PanePair;
struct Workbench;

/// Opening, saving and recovering cases, the report and the blind package.
void bindCaseFileActions(const Actions& actions, Workbench& workbench, PanePair& panes, CaseBanner& banner);
/// The stages of an examination, and the history.
void bindStageActions(const Actions& actions, Workbench& workbench, PanePair& panes);

/// Asks about unsaved work, if there is any. If the user chooses to save it, this says no, and calls back once it is
/// saved.
[[nodiscard]] bool mayLeaveWork(Workbench& workbench, QWidget* parent, const std::function<void()>& onSaved);

} // namespace ridgemark
