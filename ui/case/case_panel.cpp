#include "ui/case/case_panel.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/labels.h"
#include "ui/workbench/workbench.h"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace ridgemark {

CasePanel::CasePanel(const Workbench& workbench, const Actions& actions) : workbench_(workbench) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 10, 8);
    column->setSpacing(3);
    intake_ = addStage("intake", tr("1  Intake"), actions, {{Act::CaseDetails, Act::SaveCase}});
    analysis_ = addStage("analysis", tr("2  Analysis"), actions, {{Act::PrintNotes, Act::FinishAnalysis}});
    comparison_ = addStage("comparison", tr("3  Comparison"), actions,
                           {{Act::NoteDifference, Act::NoteOutside}, {Act::ShowChanges}});
    evaluation_ = addStage("evaluation", tr("4  Evaluation"), actions, {{Act::Conclude}});
    verification_ = addStage("verification", tr("5  Verification"), actions,
                             {{Act::SendPackage, Act::ReceivePackage}, {Act::ShowVerification}});
    column->addSpacing(10);
    column->addStretch();
    column->addLayout(makeButtonRow(actions, {Act::ShowHistory, Act::WriteReport}));
    connect(&workbench.pairing, &Pairing::changed, this, &CasePanel::refresh);
    connect(&workbench.document, &Document::changed, this, &CasePanel::refresh);
    connect(&workbench.keeper, &CaseKeeper::changed, this, &CasePanel::refresh);
    refresh();
}

QLabel* CasePanel::addStage(const char* name, const QString& title, const Actions& actions,
                            std::initializer_list<std::initializer_list<Act>> rows) {
    auto* column = static_cast<QVBoxLayout*>(layout());
    QLabel* state = makeParagraph();
    state->setObjectName(name);
    state->setMinimumWidth(1);
    column->addSpacing(7);
    column->addWidget(makeLabel(title, "heading"));
    column->addWidget(state);
    for (const std::initializer_list<Act> row : rows) {
        column->addLayout(makeButtonRow(actions, row));
    }
    return state;
}

void CasePanel::refresh() {
    for (const auto& [label, text] :
         {std::pair(intake_, intakeText()), std::pair(analysis_, analysisText()),
          std::pair(comparison_, comparisonText()), std::pair(evaluation_, evaluationText()),
          std::pair(verification_, verificationText())}) {
        label->setText(text);
        label->setHidden(text.isEmpty());
    }
}

QString CasePanel::intakeText() const {
    const std::optional<CaseDetails>& details = workbench_.document.held().examination.details;
    QStringList lines{tr("Give the details to begin an examination.")};
    if (details) {
        lines = {QString::fromStdString(details->identifier), QString::fromStdString(details->examiner)};
    }
    if (workbench_.keeper.path().isEmpty()) {
        lines.push_back(details ? tr("Not saved as a case yet.") : QString());
    } else if (workbench_.keeper.problem().isEmpty()) {
        lines.push_back(tr("Every edit is saved."));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString CasePanel::analysisText() const {
    const Case& held = workbench_.document.held();
    const std::optional<PrintId> id = workbench_.document.shown(Role::Questioned);
    if (!held.examination.details) {
        return {};
    }
    if (!id) {
        return tr("Open a questioned print.");
    }
    const Snapshot* snapshot = snapshotOf(held, *id);
    if (snapshot == nullptr) {
        return tr("%1: under way, with the knowns hidden.").arg(printName(held, *id));
    }
    const QString text = tr("%1: %2.").arg(printName(held, *id), describe(snapshot->value));
    return snapshot->knownSeen ? text + u' ' + tr("A known had been shown.") : text;
}

QString CasePanel::comparisonText() const {
    const Document& document = workbench_.document;
    const std::optional<PrintPair> prints = document.shownPair();
    if (!prints) {
        return {};
    }
    std::array<int, 2> noted{};
    for (const Role role : roles) {
        for (const auto& [minutia, note] :
             unpairedMarks(document.held(), *prints, role, document.state(inRole(*prints, role)).marks)) {
            ++noted.at(static_cast<std::size_t>(note));
        }
    }
    return tr("Pairs: %L1\nDifferences: %L2\nOutside the area: %L3")
        .arg(std::ranges::count_if(workbench_.pairing.rows(), &PairRow::held))
        .arg(noted[0])
        .arg(noted[1]);
}

QString CasePanel::evaluationText() const {
    const Case& held = workbench_.document.held();
    const std::optional<PrintPair> prints = workbench_.document.shownPair();
    return prints && held.examination.details
               ? tr("%1: %2").arg(pairName(held, *prints), standingConclusion(held, *prints))
               : QString();
}

QString CasePanel::verificationText() const {
    const Case& held = workbench_.document.held();
    const Examination& examination = held.examination;
    if (examination.packageToken) {
        return tr("You are the verifier. Return this file when you have concluded.");
    }
    if (examination.verifications.empty()) {
        return examination.packagesSent.empty() ? QString() : tr("A blind package is out.");
    }
    const std::optional<PrintPair> prints = workbench_.document.shownPair();
    QStringList lines;
    for (const auto& [verification, entry] : examination.verifications) {
        const QString name = QString::fromStdString(verification->examiner);
        lines.push_back(prints ? tr("%1: %2").arg(name, describeAgreement(held, *verification, *prints)) : name);
    }
    return lines.join(u'\n');
}

} // namespace ridgemark
