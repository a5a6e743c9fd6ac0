#include "ui/case/record_views.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "ui/case/stage_dialogs.h"
#include "ui/document/workbench.h"
#include "ui/panels/row_table.h"
#include "ui/panels/widgets.h"
#include "ui/report/figures.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QTabWidget>
#include <QVBoxLayout>

namespace ridgemark {
namespace {

constexpr int comparedPictureSide = 420;

QDialog* dialogAround(QWidget* contents, const QString& title, const char* name, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setObjectName(name);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(contents, 1);
    column->addWidget(buttons);
    return dialog;
}

/// One examiner's work on one print.
struct WorkShown {
    QString examiner;
    QString decisions;
    MarkedPrint marked;
    std::vector<PairLabel> labels{};
    QImage picture{};
};

struct ComparedWork {
    QString title;
    QString outcome;
    std::array<WorkShown, 2> sides;
};

QString decisionsText(const Snapshot* snapshot, const std::optional<Conclusion>& conclusion) {
    QStringList lines{snapshot != nullptr ? describe(snapshot->value) : QString(),
                      conclusion ? describe(conclusion->opinion) : Stages::tr("No conclusion"),
                      conclusion ? QString::fromStdString(conclusion->reason) : QString()};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

ComparedWork comparedWork(const Case& held, const Verification& verification, PrintPair prints, Role role) {
    const auto sideOf = [&](const std::string& name, const QString& decisions, const auto& markedOf,
                            const auto& pairs) {
        const std::vector<ChartPair> charted =
            heldPairs(pairs, prints, markedOf(prints.questioned).marks, markedOf(prints.known).marks);
        return WorkShown{QString::fromStdString(name), decisions, markedOf(inRole(prints, role)),
                         pairLabels(charted, role)};
    };
    const std::vector<Recorded<Conclusion>> ours = conclusionsOn(held, prints);
    const auto analysis = verification.analyses.find(prints.questioned);
    return {
        Stages::tr("%1, %2").arg(printName(held, inRole(prints, role)), QString::fromStdString(verification.examiner)),
        describeAgreement(held, verification, prints),
        {sideOf(
             held.examination.details.value_or(CaseDetails{}).examiner,
             decisionsText(snapshotOf(held, prints.questioned),
                           ours.empty() ? std::nullopt : std::optional(ours.back().value)),
             [&](PrintId id) { return markedPrint(held, id); }, held.casework.pairs),
         sideOf(
             verification.examiner,
             decisionsText(analysis != verification.analyses.end() ? &analysis->second : nullptr,
                           conclusionOf(verification, prints)),
             [&](PrintId id) { return verification.prints.at(id); }, verification.pairs)}};
}

QWidget* pageOf(const ComparedWork& work) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(makeLabel(work.outcome, "title"), 0, 0, 1, 2);
    for (int column = 0; const WorkShown& side : work.sides) {
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(side.picture));
        grid->addWidget(
            makeParagraph((column == 0 ? Stages::tr("Examiner: %1") : Stages::tr("Verifier: %1")).arg(side.examiner),
                          "heading"),
            1, column);
        grid->addWidget(picture, 2, column);
        grid->addWidget(makeParagraph(side.decisions), 3, column++, Qt::AlignTop);
    }
    return page;
}

} // namespace

void showHistory(Workbench& workbench, QWidget* parent) {
    if (auto* shown = parent->findChild<QDialog*>("history")) {
        shown->raise();
        return;
    }
    const Case& held = workbench.document.held();
    auto* table = new RowTable({{Stages::tr("Entry"), "00000", true},
                                {Stages::tr("Time"), "0000-00-00 00:00:00 +00:00"},
                                {Stages::tr("Who"), QString(20, u'n')},
                                {Stages::tr("Action"), QString(22, u'n')},
                                {Stages::tr("Detail"), {}}},
                               [&held](std::size_t row, int column) {
                                   const Entry& entry = held.history.at(row);
                                   return QStringList{QString::number(entry.number), timeOf(entry),
                                                      describe(entry.author), actionOf(entry), detailOf(held, entry)}
                                       .at(column);
                               });
    const auto follow = [table, &held] {
        if (static_cast<std::size_t>(table->model()->rowCount()) != held.history.size()) {
            table->showRows(held.history.size(), {});
            table->scrollToBottom();
        }
    };
    QObject::connect(&workbench.document, &Document::changed, table, follow);
    QObject::connect(&workbench.document, &Document::recorded, table, follow);
    QDialog* dialog = dialogAround(table, Stages::tr("History"), "history", parent);
    dialog->resize(1040, 480);
    dialog->show();
    follow();
}

void showVerifications(Workbench& workbench, QWidget* parent) {
    const Case& held = workbench.document.held();
    const PrintPair prints = *workbench.document.shownPair();
    std::vector<ComparedWork> works;
    for (const auto& [verification, entry] : held.examination.verifications) {
        for (const Role role : roles) {
            if (verification->prints.contains(prints.questioned) && verification->prints.contains(prints.known)) {
                works.push_back(comparedWork(held, *verification, prints, role));
            }
        }
    }
    workbench.jobs.run(
        {"verifications", Stages::tr("Drawing the marks")},
        [works, ratio = parent->devicePixelRatio()](const Progress&) {
            std::vector<ComparedWork> drawn = works;
            for (ComparedWork& work : drawn) {
                for (WorkShown& side : work.sides) {
                    const QSize size(comparedPictureSide, comparedPictureSide);
                    side.picture = QImage(size * ratio, QImage::Format_RGB32);
                    side.picture.setDevicePixelRatio(ratio);
                    QPainter painter(&side.picture);
                    paintMarked(painter, QRectF({}, size), side.marked, side.labels);
                }
            }
            return drawn;
        },
        [window = QPointer(parent)](const std::vector<ComparedWork>& drawn) {
            if (!window || drawn.empty()) {
                return;
            }
            auto* tabs = new QTabWidget;
            tabs->setDocumentMode(true);
            for (const ComparedWork& work : drawn) {
                tabs->addTab(pageOf(work), QString(work.title).replace(u'&', "&&"));
            }
            dialogAround(tabs, Stages::tr("Verification"), "verifications", window)->open();
        });
}

} // namespace ridgemark
