#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/panes/pane_pair.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/workbench.h"

#include <QInputDialog>

namespace ridgemark {

void bindPairActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    Pairing& pairing = workbench.pairing;
    actions.on(Act::NextPair, [&] { pairing.chooseNeighbour(1); });
    actions.on(Act::PreviousPair, [&] { pairing.chooseNeighbour(-1); });
    actions.on(Act::AcceptPair, [&] { pairing.accept(); });
    actions.on(Act::RejectPair, [&] { pairing.reject(); });
    actions.on(Act::PinPair, [&](bool pinned) { pairing.setPinned(pinned); });
    actions.on(Act::BreakPair, [&] { pairing.dissolve(); });
    actions.on(Act::AcceptAllPairs, [&] { pairing.acceptAll(); });
    actions.on(Act::NumberPair, [&] {
        auto* dialog = new QInputDialog(panes.window());
        dialog->setWindowTitle(PanePair::tr("Number the Pair"));
        dialog->setLabelText(PanePair::tr("A pair that has this number takes the old one:"));
        dialog->setIntRange(1, 999);
        dialog->setIntValue(pairing.current()->decision->number);
        ask(dialog, [&pairing](const QInputDialog& answered) { pairing.setNumber(answered.intValue()); });
    });

    const auto enable = [actions, &pairing] {
        const PairRow* row = pairing.current();
        actions[Act::NextPair]->setEnabled(!pairing.rows().empty());
        actions[Act::PreviousPair]->setEnabled(!pairing.rows().empty());
        actions[Act::AcceptPair]->setEnabled(row != nullptr && !row->held());
        actions[Act::RejectPair]->setEnabled(row != nullptr && row->proposal && !row->rejected());
        actions[Act::PinPair]->setEnabled(row != nullptr);
        actions[Act::PinPair]->setChecked(row != nullptr && row->held() && row->decision->pinned);
        actions[Act::NumberPair]->setEnabled(row != nullptr && row->held());
        actions[Act::BreakPair]->setEnabled(row != nullptr && row->decision);
        actions[Act::AcceptAllPairs]->setEnabled(
            std::ranges::any_of(pairing.rows(), [](const PairRow& each) { return !each.decision; }));
    };
    QObject::connect(&pairing, &Pairing::changed, &panes, enable);
    enable();
}

} // namespace ridgemark
