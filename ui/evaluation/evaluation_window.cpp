#include "ui/evaluation/evaluation_window.h"

#include "engine/workflows/evaluate_lvq.h"
#include "engine/workflows/wording/lvq_text.h"
#include "ui/evaluation/pairs_page.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/job_indicator.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/resolution_field.h"
#include "ui/widgets/text_table.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include <utility>

namespace ridgemark {
namespace {

// In the order of the list, which ends with the LVQ network.
constexpr std::array evaluatedMatchers{Method::Guided, Method::Classic};

QWidget* invitationPage() {
    QLabel* text = makeParagraph(
        EvaluationWindow::tr("Choose a folder of prints named FINGER_IMPRESSION, as in 101_1.png and 101_2.png."),
        "quiet");
    text->setAlignment(Qt::AlignCenter);
    return text;
}

QWidget* tablesPage(const LvqEvaluation& evaluation) {
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    for (const ReadingEvaluation& reading : evaluation.readings) {
        auto* recognition = new TextTable(EvaluationWindow::tr("Recognition rate"));
        recognition->setRows(recognitionTable(reading));
        recognition->fitHeight();
        auto* units = new TextTable(EvaluationWindow::tr("Hidden units per finger, trained on every print"));
        units->setRows(unitsTable(reading, evaluation.labels));
        auto* column = new QVBoxLayout;
        column->setSpacing(6);
        column->addWidget(makeLabel(nameOf(reading.reading), "title"));
        column->addLayout(recognition->titled());
        column->addLayout(units->titled(), 1);
        layout->addLayout(column, 1);
    }
    return page;
}

} // namespace

EvaluationWindow::EvaluationWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), folder_(new QLineEdit), method_(new QComboBox), protocol_(new QComboBox),
      ppi_(new ResolutionField), notice_(new Notice(true)), layout_(new QVBoxLayout(this)), page_(invitationPage()) {
    setWindowTitle(tr("Evaluation"));
    folder_->setObjectName("folder");
    folder_->setPlaceholderText(tr("Folder of prints"));
    folder_->setAccessibleName(folder_->placeholderText());
    method_->setObjectName("method");
    method_->setAccessibleName(tr("Method"));
    method_->addItems({tr("Guided SOM"), tr("Classic SOM"), tr("LVQ network")});
    protocol_->setAccessibleName(tr("Protocol"));
    protocol_->addItems({tr("All pairs"), tr("FVC protocol")});
    auto* browse = new QPushButton(tr("&Choose…"));
    auto* start = new QPushButton(tr("E&valuate"));
    setLook(start, "primary");

    auto* controls = new QHBoxLayout;
    controls->addWidget(folder_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{browse, method_, protocol_, ppi_, start}) {
        controls->addWidget(control);
    }
    layout_->addLayout(controls);
    layout_->addWidget(notice_);
    layout_->addWidget(page_, 1);
    layout_->addWidget(new JobIndicator(jobs_), 0, Qt::AlignRight);
    resize(1060, 640);

    // A result never stands under settings that did not give it.
    const auto reset = [this, start] {
        jobs_.drop("evaluation");
        showPage(invitationPage());
        start->setEnabled(!folder_->text().isEmpty());
        protocol_->setEnabled(method_->currentIndex() < std::ssize(evaluatedMatchers));
    };
    connect(folder_, &QLineEdit::textChanged, this, reset);
    connect(method_, &QComboBox::currentIndexChanged, this, reset);
    connect(protocol_, &QComboBox::currentIndexChanged, this, reset);
    connect(ppi_, &QSpinBox::valueChanged, this, reset);
    connect(browse, &QPushButton::clicked, this, [this] {
        ask(makeFileDialog(this, tr("Folder of prints"), "folder", QFileDialog::Directory),
            [this](const QFileDialog& answered) { folder_->setText(answered.selectedFiles().value(0)); });
    });
    connect(folder_, &QLineEdit::returnPressed, start, &QPushButton::click);
    connect(start, &QPushButton::clicked, this, &EvaluationWindow::evaluate);
    reset();
}

void EvaluationWindow::evaluate() {
    showPage(new QWidget);
    const auto fail = [this](const QString& cause) {
        showPage(invitationPage());
        notice_->setText(cause);
    };
    const JobRequest request{"evaluation", tr("Evaluating"), fail, [fail] { fail({}); }};
    if (method_->currentIndex() < std::ssize(evaluatedMatchers)) {
        evaluateMatcher(request, evaluatedMatchers.at(method_->currentIndex()));
    } else {
        evaluateNetwork(request);
    }
}

void EvaluationWindow::evaluateMatcher(const JobRequest& request, Method method) {
    const Protocol protocol = protocol_->currentIndex() == 0 ? Protocol::All : Protocol::Fvc;
    jobs_.run(
        request,
        [folder = folder_->text(), ppi = ppi_->ppi(), protocol, method](const Progress& progress) {
            const PrintSet set{imagesIn(folder), ppi};
            const PairEvaluation evaluation = evaluatePairs(set, protocol, {.method = method}, 0, progress);
            return std::tuple(set, PairFindings::of(evaluation), evaluation.cannotAssess);
        },
        [this, method](auto outcome) {
            const PrintSet set = std::get<PrintSet>(outcome);
            auto* page = new PairsPage(std::move(std::get<PairFindings>(outcome)), set.names());
            connect(page, &PairsPage::pairChosen, this, [this, set, method](qsizetype questioned, qsizetype known) {
                emit pairChosen({set.files[questioned], set.files[known], set.ppi, method});
            });
            showPage(page);
            showUnassessed(set, std::get<2>(outcome));
        });
}

void EvaluationWindow::evaluateNetwork(const JobRequest& request) {
    jobs_.run(
        request,
        [folder = folder_->text(), ppi = ppi_->ppi()](const Progress& progress) {
            const PrintSet set{imagesIn(folder), ppi};
            return std::pair(set, evaluateLvq(set, {}, progress));
        },
        [this](const auto& outcome) {
            showPage(tablesPage(outcome.second));
            showUnassessed(outcome.first, outcome.second.cannotAssess);
        });
}

void EvaluationWindow::showPage(QWidget* page) {
    delete layout_->replaceWidget(page_, page);
    delete std::exchange(page_, page);
    notice_->setText({});
}

void EvaluationWindow::showUnassessed(const PrintSet& set, const std::vector<std::optional<Message>>& reasons) {
    constexpr qsizetype mostNamed = 8;
    QStringList names = set.names();
    for (qsizetype print = names.size() - 1; print >= 0; --print) {
        if (!reasons[print]) {
            names.removeAt(print);
        }
    }
    if (!names.isEmpty()) {
        notice_->setText(tr("Prints that cannot be assessed, and count against the method: %1 (%2)")
                             .arg(QLocale().toString(names.size()),
                                  names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : "")));
    }
}

} // namespace ridgemark
