#include "engine/formats/files.h"
#include "ui/actions/actions.h"
#include "ui/canvas/canvas.h"
#include "ui/chart/chart.h"
#include "ui/document/workbench.h"
#include "ui/panels/print_pane.h"
#include "ui/shell/bindings.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/pane_pair.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QSettings>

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

JobRequest chartJob(const QString& key, PanePair& panes) {
    return {key, PanePair::tr("Drawing the chart"), [window = QPointer(panes.window())](const QString& cause) {
                auto* box = new QMessageBox(QMessageBox::Warning, PanePair::tr("The Chart Was Not Made"), cause,
                                            QMessageBox::Ok, window);
                box->setTextFormat(Qt::PlainText);
                ask(box, [](const QMessageBox&) {});
            }};
}

void exportChart(Workbench& workbench, PanePair& panes, const QString& path) {
    const bool isOriginal = std::ranges::any_of(workbench.document.casework().prints, [&](const auto& entry) {
        return QFileInfo::exists(path) &&
               QFileInfo(QString::fromStdString(entry.second.print.image->file->path)) == QFileInfo(path);
    });
    workbench.jobs.run(
        chartJob("chart " + path, panes),
        [chart = chartOfWindow(workbench, panes), path, isOriginal](const Progress& progress) {
            if (isOriginal) {
                throw Error(ErrorKind::Usage,
                            {translatable("Engine", "This is the file of an open print. Choose another name.")},
                            path.toStdString());
            }
            const QByteArray bytes = encodeChart(chart, chartFormatOf(path));
            progress.reach(1);
            writeFile(path, bytes);
            return path;
        },
        [shown = QPointer(&panes)](const QString& written) {
            if (shown) {
                emit shown->announced(PanePair::tr("The chart is in %1").arg(written));
            }
        });
}

void askWhereToExport(Workbench& workbench, PanePair& panes) {
    auto* dialog =
        new QFileDialog(panes.window(), PanePair::tr("Export the Chart"), QSettings().value("chartFolder").toString());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(
        {PanePair::tr("PNG picture (*.png)"), PanePair::tr("SVG drawing (*.svg)"), PanePair::tr("PDF page (*.pdf)")});
    dialog->setDefaultSuffix("png");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section('.', -1).left(3)); });
    ask(dialog, [&](const QFileDialog& answered) {
        const QString path = answered.selectedFiles().value(0);
        QSettings().setValue("chartFolder", QFileInfo(path).absolutePath());
        exportChart(workbench, panes, path);
    });
}

} // namespace

void bindChartActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    actions.on(Act::ExportChart, [&] { askWhereToExport(workbench, panes); });
    actions.on(Act::CopyChart, [&] {
        workbench.jobs.run(
            chartJob("chart", panes),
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
