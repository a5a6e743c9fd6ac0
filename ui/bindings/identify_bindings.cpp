#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/bindings/identification_windows.h"
#include "ui/panes/pane_pair.h"

namespace ridgemark {

void bindIdentifyActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    auto* windows = new IdentificationWindows(workbench, panes.window());
    actions.on(Act::SearchGallery, [windows] { windows->search(false); });
    actions.on(Act::SearchKnowns, [windows] { windows->search(true); });
    actions.on(Act::ShowGallery, [windows] { windows->showGallery(); });
    actions.on(Act::Evaluate, [windows] { windows->showEvaluation(); });
}

} // namespace ridgemark
