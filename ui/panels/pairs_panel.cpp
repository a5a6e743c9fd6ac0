#include "ui/panels/pairs_panel.h"

#include "engine/workflows/wording/comparison_text.h"
#include "ui/actions/actions.h"
#include "ui/panels/pair_inspector.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/row_table.h"
#include "ui/workbench/workbench.h"

#include <QVBoxLayout>

namespace ridgemark {
namespace {

QString standingOf(const PairRow& row) {
    if (!row.decision) {
        return PairsPanel::tr("Proposed");
    }
    const QString verdict =
        QStringList{PairsPanel::tr("By hand"), PairsPanel::tr("Accepted"), PairsPanel::tr("Rejected")}.at(
            static_cast<int>(row.decision->verdict));
    return row.decision->pinned ? PairsPanel::tr("%1, pinned").arg(verdict) : verdict;
}

QString pairCellText(const PairRow& row, int column) {
    if (column == 2) {
        return row.similarity ? QLocale().toString(*row.similarity, 'f', 2) : QString();
    }
    return column == 0 ? row.label() : standingOf(row);
}

} // namespace

PairsPanel::PairsPanel(Workbench& workbench, const Actions& actions) {
    Pairing& pairing = workbench.pairing;
    auto* table =
        new RowTable({{tr("Pair"), "M000"}, {tr("Status"), {}}, {tr("Similarity"), "0.00", true}},
                     [&pairing](std::size_t row, int column) { return pairCellText(pairing.rows().at(row), column); });
    table->setObjectName("pairsTable");
    table->setAccessibleName(tr("Pairs"));
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(table, &RowTable::rowsChosen, &pairing, [&pairing](const std::set<int>& rows) {
        if (!rows.empty()) {
            pairing.choose(*rows.begin());
        }
    });
    connect(&pairing, &Pairing::changed, table, [&pairing, table] {
        const PairRow* current = pairing.current();
        table->showRows(pairing.rows().size(), current != nullptr
                                                   ? std::set{static_cast<int>(current - pairing.rows().data())}
                                                   : std::set<int>{});
    });

    auto* above = new QVBoxLayout;
    above->setContentsMargins(10, 8, 10, 2);
    above->setSpacing(4);
    auto* caution = new Notice;
    caution->setObjectName("pairsCaution");
    connect(&workbench.comparer, &Comparer::runChanged, caution, [caution, &comparer = workbench.comparer] {
        caution->setText(comparer.run() && !comparer.run()->comparison.match.pairs.empty()
                             ? cautionOnPairs(comparer.run()->comparison)
                             : QString());
    });
    above->addWidget(caution);
    above->addWidget(new PairInspector(workbench));
    above->addSpacing(4);
    above->addLayout(makeButtonRow(actions, {Act::AcceptPair, Act::RejectPair, Act::PinPair}));
    above->addLayout(makeButtonRow(actions, {Act::AcceptAllPairs, Act::BreakPair, Act::NumberPair}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(above);
    layout->addWidget(table, 1);
}

} // namespace ridgemark
