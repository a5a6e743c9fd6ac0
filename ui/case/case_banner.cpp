#include "ui/case/case_banner.h"

#include "engine/casework/storage/case_file.h"
#include "engine/io/message_text.h"
#include "ui/document/case_keeper.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace ridgemark {

CaseBanner::CaseBanner(CaseKeeper& keeper)
    : keeper_(keeper), offer_(new Notice), state_(new Notice), refusal_(new Notice(true)) {
    offer_->setObjectName("recoveryOffer");
    state_->setObjectName("caseState");
    refusal_->setObjectName("caseRefusal");
    auto* recover = new QPushButton(tr("Recover"));
    auto* discard = new QPushButton(tr("Discard…"));
    recover->setObjectName("recover");
    setLook(recover, "primary");
    offer_->layout()->addWidget(recover);
    offer_->layout()->addWidget(discard);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    for (Notice* notice : {offer_, state_, refusal_}) {
        column->addWidget(notice);
    }
    connect(recover, &QPushButton::clicked, this, [this] { emit recoveryWanted(offered_); });
    connect(discard, &QPushButton::clicked, this, &CaseBanner::discardOffered);
    connect(&keeper, &CaseKeeper::changed, this, &CaseBanner::refresh);
    connect(&keeper, &CaseKeeper::refused, this, &CaseBanner::showRefusal);
    connect(&keeper, &CaseKeeper::reached, this, [this] { showRefusal({}); });
    refresh();
}

void CaseBanner::showRefusal(const QString& cause) {
    refusal_->setText(cause);
}

void CaseBanner::refresh() {
    offered_ = keeper_.abandonedWork().value(0);
    offer_->setText(offered_.isEmpty()
                        ? QString()
                        : tr("Work that was never saved as a case is left from %1.")
                              .arg(QLocale().toString(QFileInfo(offered_).lastModified(), QLocale::ShortFormat)));
    QStringList lines;
    const std::vector<Message>& alterations = keeper_.alterations();
    if (!alterations.empty()) {
        constexpr std::size_t mostShown = 3;
        lines.push_back(tr("This case has been altered outside Ridgemark."));
        for (std::size_t index = 0; index < std::min(mostShown, alterations.size()); ++index) {
            lines.push_back(describe(alterations[index]));
        }
        if (alterations.size() > mostShown) {
            lines.push_back(tr("The report lists all %L1 findings.").arg(alterations.size()));
        }
    }
    if (!keeper_.copiedFrom().isEmpty()) {
        lines.push_back(
            alterations.empty()
                ? tr("The case or its folder is read-only, so you are working on a copy. Save keeps it as a new case.")
                : tr("The file is left as it is, and you are working on a copy."));
    }
    if (!keeper_.problem().isEmpty()) {
        lines.push_back(
            tr("Your latest edits are not on the disk. %1 Put that right and choose Save, or choose Save As.")
                .arg(keeper_.problem()));
    }
    state_->setText(lines.join(u'\n'));
}

void CaseBanner::discardOffered() {
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Discard Unsaved Work"), tr("This work will be deleted for good."),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->button(QMessageBox::Discard), &QPushButton::clicked, this, [this, path = offered_] {
        if (keeper_.abandonedWork().contains(path)) {
            removeCase(path);
        }
        refresh();
    });
    ask(box, [](const QMessageBox&) {});
}

} // namespace ridgemark
