#include "ui/case/verification_view.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "engine/casework/examination/wording.h"
#include "engine/casework/print_place.h"
#include "ui/case/stages_context.h"
#include "ui/report/figures.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/workbench/workbench.h"

#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace ridgemark {
namespace {

constexpr int comparedPictureSide = 400;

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
    QStringList further; ///< What else the verifier concluded.
    std::array<WorkShown, 2> sides;
};

QString decisionsText(const Snapshot* snapshot, const std::optional<Conclusion>& conclusion) {
    QStringList lines{snapshot != nullptr ? describe(snapshot->value) : QString(),
                      conclusion ? describe(conclusion->opinion) : Stages::tr("No conclusion"),
                      conclusion ? QString::fromStdString(conclusion->reason) : QString()};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

/// Without a conclusion on both prints, there is only the verifier's analysis to show.
std::vector<ComparedWork> comparedWorks(const Case& held, const Verification& verification, PrintPair prints) {
    const std::optional<PrintPair> counterpart = verifiersPrints(held, verification, prints);
    const auto analysis = std::ranges::find_if(verification.analyses, [&](const auto& each) {
        return counterpart ? each.first == counterpart->questioned
                           : inTheSamePlace(each.second.marked.print, held.casework.prints.at(prints.questioned).print);
    });
    if (analysis == verification.analyses.end()) {
        return {};
    }
    QStringList further;
    for (const Conclusion& conclusion : furtherConclusions(held, verification)) {
        further.push_back(Stages::tr("%1: %2").arg(verifiersPairName(held, verification, conclusion.prints),
                                                   describe(conclusion.opinion)));
    }
    const auto labelsOf = [](const auto& pairs, PrintPair compared, const auto& markedOf, Role role) {
        return pairLabels(
            heldPairs(pairs, compared, markedOf(compared.questioned).marks, markedOf(compared.known).marks), role);
    };
    const auto ourPrint = [&](PrintId id) { return markedPrint(held, id); };
    const auto theirPrint = [&](PrintId id) { return verification.prints.at(id); };
    const std::vector<Recorded<Conclusion>> ours = conclusionsOn(held, prints);
    const QString verifier = QString::fromStdString(verification.examiner);
    std::vector<ComparedWork> works;
    for (const Role role : counterpart ? std::vector{Role::Questioned, Role::Known} : std::vector{Role::Questioned}) {
        const WorkShown examiners{QString::fromStdString(held.examination.details.value_or(CaseDetails{}).examiner),
                                  decisionsText(snapshotOf(held, prints.questioned),
                                                ours.empty() ? std::nullopt : std::optional(ours.back().value)),
                                  ourPrint(inRole(prints, role)),
                                  labelsOf(held.casework.pairs, prints, ourPrint, role)};
        const WorkShown verifiers{
            verifier,
            decisionsText(&analysis->second, counterpart ? conclusionOf(verification, *counterpart) : std::nullopt),
            theirPrint(counterpart ? inRole(*counterpart, role) : analysis->first),
            counterpart ? labelsOf(verification.pairs, *counterpart, theirPrint, role) : std::vector<PairLabel>{}};
        works.push_back({Stages::tr("%1, %2").arg(printName(held, inRole(prints, role)), verifier),
                         describeAgreement(held, verification, prints),
                         further,
                         {examiners, verifiers}});
    }
    return works;
}

QWidget* pageOf(const ComparedWork& work) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(makeParagraph(work.outcome, "title"), 0, 0, 1, 2);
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
    QStringList notes{Stages::tr("Magenta marks are not graded. Each examiner numbers their own pairs.")};
    if (!work.further.empty()) {
        notes.push_back(Stages::tr("Only the verifier compared: %1.").arg(work.further.join("; ")));
    }
    grid->addWidget(makeParagraph(notes.join(u'\n'), "quiet"), 4, 0, 1, 2);
    return page;
}

} // namespace

void showVerifications(Workbench& workbench, QWidget* parent) {
    const Case& held = workbench.document.held();
    const PrintPair prints = *workbench.document.shownPair();
    std::vector<ComparedWork> works;
    for (const auto& [verification, entry] : held.examination.verifications) {
        const std::vector<ComparedWork> later = comparedWorks(held, *verification, prints);
        works.insert(works.begin(), later.begin(), later.end());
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
