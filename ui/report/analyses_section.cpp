#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "ui/report/figures.h"
#include "ui/report/pages.h"
#include "ui/report/sections.h"

namespace ridgemark {
namespace {

constexpr double legendHeight = 84;

void addAnalysis(Pages& pages, const Case& held, PrintId id, const Recorded<Snapshot>& recorded) {
    const Snapshot& snapshot = recorded.value;
    std::vector<QStringList> facts{
        {Report::tr("Value"), describe(snapshot.value)},
        {Report::tr("Finished"), stampOf(held.history.at(recorded.entry))},
        {Report::tr("Known prints"), snapshot.knownSeen
                                         ? Report::tr("A known print had been shown before the analysis was finished.")
                                         : Report::tr("None had been shown in this case.")}};
    for (const auto& [name, text] : noteFields()) {
        const std::string& note = snapshot.notes.*text;
        if (!note.empty() || text != &PrintNotes::remarks) {
            facts.push_back({name, note.empty() ? Report::tr("Unknown") : QString::fromStdString(note)});
        }
    }
    std::vector pictures{markedPicture(snapshot.marked, Report::tr("At the end of the analysis"))};
    if (held.casework.prints.contains(id)) {
        const MarkedPrint marked = markedPrint(held, id);
        const ChangesSinceAnalysis changes = changesSince(snapshot, marked.marks);
        facts.push_back({Report::tr("Since the analysis"), Report::tr("Minutiae added: %L1; changed: %L2; deleted: %L3")
                                                               .arg(changes.added.size())
                                                               .arg(changes.moved.size())
                                                               .arg(changes.deleted.size())});
        pictures.push_back(markedPicture(marked, Report::tr("Final marks")));
    } else {
        facts.push_back({Report::tr("Since the analysis"), Report::tr("The print was taken out of the case.")});
    }
    pages.heading(Report::tr("Analysis of %1").arg(printName(held, id)), 400);
    pages.facts(facts);
    pages.pictures(pictures);
    pages.strip(legendHeight, paintMarkLegend);
}

} // namespace

void addAnalyses(Pages& pages, const Case& held) {
    if (!held.examination.snapshots.empty()) {
        pages.breakPage();
        pages.section(Report::tr("Analysis"));
    }
    for (const auto& [id, snapshot] : held.examination.snapshots) {
        addAnalysis(pages, held, id, snapshot);
    }
}

} // namespace ridgemark
