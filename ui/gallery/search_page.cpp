#include "ui/gallery/search_page.h"

#include "engine/io/message_text.h"
#include "engine/workflows/wording/comparison_text.h"
#include "engine/workflows/wording/lvq_text.h"
#include "engine/workflows/wording/search_text.h"
#include "ui/gallery/network_panel.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QTextDocument>

#include <algorithm>

namespace ridgemark {
namespace {

constexpr std::size_t candidatesShown = 20;
constexpr int thumbnailSide = 64;

// In the order of the list.
enum class SearchMethod : std::uint8_t { Indexed, Exhaustive, Lvq, PublishedLvq };

bool searchAlike(const SearchSubject& one, const SearchSubject& other) {
    return one.print == other.print && one.marks == other.marks;
}

/// Square, so that the rows' texts line up, and not tinted when its row is chosen.
QIcon thumbnailIcon(const QImage& thumbnail) {
    QPixmap square(2 * thumbnailSide, 2 * thumbnailSide);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage(square.rect().center() - thumbnail.rect().center(), thumbnail);
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

} // namespace

SearchPage::SearchPage(GallerySession& session)
    : session_(session), among_(new QComboBox), method_(new QComboBox), grid_(new QComboBox),
      search_(new QPushButton(tr("&Search"))), status_(makeParagraph({}, "quiet")), notice_(new Notice),
      candidates_(new QListWidget), explanation_(makeParagraph()), network_(new NetworkPanel) {
    among_->addItems({tr("The gallery"), tr("The open knowns")});
    method_->addItems(
        {tr("Guided SOM"), tr("Guided SOM, without the index"), tr("LVQ network"), tr("LVQ network, as published")});
    for (const GridShape shape : gridShapes) {
        grid_->addItem(nameOf(shape));
    }
    grid_->setCurrentIndex(grid_->count() - 1);
    grid_->setAccessibleName(tr("Blocks"));
    grid_->setToolTip(tr("Blocks around the core"));
    method_->setObjectName("method");
    search_->setObjectName("search");
    status_->setObjectName("status");
    explanation_->setObjectName("explanation");
    status_->setMinimumWidth(1);
    setLook(search_, "primary");
    candidates_->setAccessibleName(tr("Candidates"));
    candidates_->setIconSize({thumbnailSide, thumbnailSide});
    candidates_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    candidates_->setTextElideMode(Qt::ElideMiddle);
    candidates_->setMinimumWidth(240);
    method_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    method_->view()->setMinimumWidth(method_->view()->sizeHintForColumn(0) + 24);

    auto* controls = new QGridLayout;
    const auto addRow = [&](int row, const QString& name, QWidget* field) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        controls->addWidget(label, row, 0);
        controls->addWidget(field, row, 1, 1, 2);
    };
    addRow(0, tr("&Among"), among_);
    addRow(1, tr("&Method"), method_);
    controls->addWidget(search_, 2, 2);
    controls->addWidget(grid_, 2, 1);
    controls->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(controls);
    column->addWidget(status_);
    column->addWidget(notice_);
    column->addWidget(candidates_, 1);
    column->addWidget(explanation_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(column, 2);
    layout->addWidget(network_, 3);

    const auto forget = [this] {
        network_->showTraining({}, {});
        showSearch({});
    };
    for (QComboBox* choice : {among_, method_, grid_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, forget);
    }
    connect(&session, &GallerySession::printsChanged, this, forget);
    connect(&session, &GallerySession::trained, network_, &NetworkPanel::showTraining);
    connect(&session, &GallerySession::searched, this, [this](const ShownSearch& search) {
        if (isOfProbe(search)) {
            showSearch(search);
        }
    });
    connect(&session.jobs(), &JobRunner::changed, this, &SearchPage::refresh);
    connect(search_, &QPushButton::clicked, this, &SearchPage::search);
    connect(candidates_, &QListWidget::currentRowChanged, this, &SearchPage::explain);
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(candidates_, chosen, this, [this](const QModelIndex& index) { openCandidate(index.row()); });
    }
    showSearch({});
}

void SearchPage::setSubjects(std::optional<SearchSubject> probe, std::vector<SearchSubject> knowns) {
    probe_ = std::move(probe);
    knowns_ = std::move(knowns);
    if (shown_ && !isOfProbe(*shown_)) {
        showSearch({});
    }
    refresh();
}

void SearchPage::chooseOpenKnowns(bool chosen) {
    among_->setCurrentIndex(chosen ? 1 : 0);
}

bool SearchPage::isOfProbe(const ShownSearch& search) const {
    // The prints of another case have the same identifiers.
    return probe_ && probe_->id == search.probe.id && probe_->print.image == search.probe.print.image;
}

bool SearchPage::amongKnowns() const {
    return among_->currentIndex() == 1;
}

bool SearchPage::byNetwork() const {
    return !amongKnowns() && static_cast<SearchMethod>(method_->currentIndex()) >= SearchMethod::Lvq;
}

QString SearchPage::obstacle() const {
    if (amongKnowns() && knowns_.empty()) {
        return tr("Open some known prints to search among.");
    }
    if (!amongKnowns() && session_.prints().empty()) {
        return session_.path().isEmpty() ? tr("Open a gallery, or make a new one.")
                                         : tr("The gallery is empty. Add prints to it on the Prints tab.");
    }
    if (!probe_) {
        return tr("Open a questioned print to search with.");
    }
    const auto analysed = [](const SearchSubject& subject) { return subject.analysis != nullptr; };
    return analysed(*probe_) && (!amongKnowns() || std::ranges::all_of(knowns_, analysed))
               ? QString()
               : tr("The search needs the prints to be analysed first.");
}

void SearchPage::search() {
    if (session_.busy() || !obstacle().isEmpty()) {
        return;
    }
    const auto method = static_cast<SearchMethod>(method_->currentIndex());
    showSearch({});
    if (amongKnowns()) {
        session_.searchAmong(*probe_, knowns_, knowns_.size());
    } else if (byNetwork()) {
        session_.searchByNetwork(*probe_,
                                 {method == SearchMethod::Lvq ? LvqReading::Tolerant : LvqReading::Published,
                                  gridShapes.at(grid_->currentIndex())},
                                 candidatesShown);
    } else {
        session_.search(*probe_, {candidatesShown, method == SearchMethod::Exhaustive});
    }
}

void SearchPage::refresh() {
    const bool idle = !session_.busy();
    if (amongKnowns()) {
        method_->setCurrentIndex(0);
    }
    among_->setEnabled(idle);
    method_->setEnabled(idle && !amongKnowns());
    grid_->setEnabled(idle);
    grid_->setVisible(byNetwork());
    network_->setVisible(byNetwork());
    search_->setEnabled(idle && obstacle().isEmpty());

    QString remark;
    if (!shown_) {
        status_->setText(obstacle().isEmpty() ? tr("Search with %1, as it is marked now.").arg(probe_->name)
                                              : obstacle());
    } else {
        const SearchResult& result = shown_->found.result;
        status_->setText(tr("%1. Prints searched: %2. Click a candidate to compare them.")
                             .arg(shown_->probe.name, QLocale().toString(qulonglong{result.searched})));
        if (!searchAlike(*probe_, shown_->probe)) {
            remark = tr("The questioned print or its marks have changed. Search again.");
        } else if (!shown_->knowns.empty() && !std::ranges::equal(knowns_, shown_->knowns, searchAlike)) {
            remark = tr("The known prints or their marks have changed. Search again.");
        } else if (result.cannotAssess) {
            status_->setText(shown_->probe.name);
            remark = tr("Cannot assess. %1").arg(describe(*result.cannotAssess));
        } else if (shown_->found.warning) {
            remark = describe(*shown_->found.warning);
        }
    }
    notice_->setText(remark);
}

void SearchPage::showSearch(std::optional<ShownSearch> search) {
    candidates_->clear();
    shown_ = std::move(search);
    for (int row = 0; shown_ && row < std::ssize(shown_->thumbnails); ++row) {
        const auto& [print, score, placement] = shown_->found.result.candidates[row];
        const QString text = tr("%1.  %2\nScore %3\n%4")
                                 .arg(QLocale().toString(row + 1), print.label.simplified(),
                                      QLocale().toString(score, 'f', byNetwork() ? 3 : 2), print.shortSource());
        candidates_->addItem(new QListWidgetItem(thumbnailIcon(shown_->thumbnails[row]), text));
    }
    // Not highlighted, since the known pane does not show it yet.
    candidates_->setCurrentRow(0, QItemSelectionModel::NoUpdate);
    explain(candidates_->currentRow());
    refresh();
}

void SearchPage::explain(int row) {
    QString text;
    QString source;
    const BlockComparison* blocks = nullptr;
    if (shown_ && row >= 0) {
        const auto& [result, allBlocks, warning] = shown_->found;
        if (!allBlocks.empty()) {
            blocks = &allBlocks[row];
            text = tr("The network always names its nearest class, even for a finger that it never saw.");
        } else if (const auto& placement = result.candidates[row].placement) {
            text = tr("Candidate %L1: %2").arg(row + 1).arg(againstStrangers(*placement, result.searched));
            source = Qt::convertFromPlainText(referenceSource(*placement), Qt::WhiteSpaceNormal);
        } else {
            text = tr("Every search has a best candidate, even when the finger is not among the prints.");
        }
    }
    explanation_->setText(text);
    explanation_->setToolTip(source);
    explanation_->setVisible(!text.isEmpty());
    network_->showBlocks(blocks);
}

void SearchPage::openCandidate(int row) {
    const GalleryId id = shown_->found.result.candidates.at(row).print.id;
    if (!shown_->knowns.empty()) {
        emit knownChosen(static_cast<PrintId>(id));
    } else {
        session_.fetch(id, [this](const Print& known) { emit candidateChosen(known); });
    }
}

} // namespace ridgemark
