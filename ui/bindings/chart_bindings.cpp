#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/bindings/file_jobs.h"
#include "ui/canvas/canvas.h"
#include "ui/chart/chart.h"
#include "ui/panes/pane_pair.h"
#include "ui/panes/print_pane.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QClipboard>
#include <QPointer>

namespace ridgemark {
namespace {

/// Each print as its pane shows it, with the examiner's pairs or, until there are any, the machine's.
Chart chartOfWindow(const Workbench& workbench, const PanePair& panes) {
    const auto sideIn = [&](Role role) {
        const PrintId id = *workbench.document.shown(role);
        const PrintView frame = panes.pane(role).canvas().frame();
        return ChartSide{workbench.document.print(id).print, workbench.document.state(id), frame.layer(), frame.toPane};
    };
    Chart chart{sideIn(Role::Questioned), sideIn(Role::Known)};
    const std::vector<PairRow>& rows = workbench.pairing.rows();
    chart.examinersPairs = std::ranges::any_of(rows, &PairRow::held);
    for (const PairRow& row : rows) {
        if (chart.examinersPairs ? row.held() : !row.rejected()) {
            chart.pairs.push_back({row.label(), row.questioned, row.known});
        }
    }
    const Run* run = workbench.comparer.run().get();
    if (rows.empty() && run != nullptr && !workbench.comparer.stale()) {
        chart.pairs = proposedPairs(run->comparison.match, run->questioned.minutiae, run->known.minutiae);
    }
    return chart;
}

void askWhereToExportChart(Workbench& workbench, PanePair& panes) {
    askWhereToSave(
        panes, PanePair::tr("Export the Chart"), PanePair::tr("Chart"),
        {PanePair::tr("PNG picture (*.png)"), PanePair::tr("SVG drawing (*.svg)"), PanePair::tr("PDF page (*.pdf)")},
        [&, chart = chartOfWindow(workbench, panes)](const QString& path) {
            saveInBackground(workbench, panes, path, [chart, path] {
                const QByteArray bytes = encodeChart(chart, chartFormatOf(path));
                return EncodedFile{Bytes(bytes.begin(), bytes.end())};
            });
        });
}

} // namespace

void bindChartActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    actions.on(Act::ExportChart, [&] { askWhereToExportChart(workbench, panes); });
    actions.on(Act::CopyChart, [&] {
        workbench.jobs.run(
            jobThatExplains("chart", PanePair::tr("Drawing"), panes),
            [chart = chartOfWindow(workbench, panes)](const Progress&) { return renderChart(chart).image; },
            [shown = QPointer(&panes)](const QImage& image) {
                QApplication::clipboard()->setImage(image);
                if (shown) {
                    emit shown->announced(PanePair::tr("The chart is on the clipboard"));
                }
            });
    });
    const auto enable = [actions, &document = workbench.document] {
        const bool ready = std::ranges::all_of(roles, [&](Role role) {
            const std::optional<PrintId> id = document.shown(role);
            return id && document.state(*id).original && document.analysed(*id);
        });
        actions[Act::ExportChart]->setEnabled(ready);
        actions[Act::CopyChart]->setEnabled(ready);
    };
    QObject::connect(&workbench.document, &Document::changed, &panes, enable);
    enable();
}

} // namespace ridgemark
