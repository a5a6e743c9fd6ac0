#include "ui/case/stage_dialogs.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "engine/io/message_text.h"
#include "ui/case/stages_context.h"
#include "ui/document/document.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace ridgemark {
namespace {

/// Stays open, and says why, for as long as its answer is refused.
class StageForm : public QDialog {
public:
    StageForm(const QString& title, const QString& explanation, QString confirmation, QWidget* parent)
        : QDialog(parent->window()), beneath_(parent), form_(new QFormLayout), refusal_(new Notice),
          confirmation_(std::move(confirmation)) {
        setWindowTitle(title);
        setMinimumWidth(460);
        refusal_->setObjectName("refusal");
        auto* column = new QVBoxLayout(this);
        column->setSpacing(10);
        column->addWidget(makeParagraph(explanation, "quiet"));
        column->addLayout(form_);
        column->addWidget(refusal_);
    }

    QLineEdit* addLine(const QString& name, const std::string& text) {
        auto* line = new QLineEdit(QString::fromStdString(text));
        form_->addRow(name, line);
        return line;
    }

    QPlainTextEdit* addText(const QString& name, const std::string& text) {
        auto* box = new QPlainTextEdit(QString::fromStdString(text));
        box->setTabChangesFocus(true);
        box->setFixedHeight(5 * fontMetrics().height());
        form_->addRow(name, box);
        return box;
    }

    /// None is chosen beforehand.
    template <typename Choice>
    QButtonGroup* addChoice(const QString& name, const std::vector<Choice>& choices) {
        auto* group = new QButtonGroup(this);
        auto* column = new QVBoxLayout;
        for (const Choice choice : choices) {
            auto* button = new QRadioButton(describe(choice));
            group->addButton(button, static_cast<int>(choice));
            column->addWidget(button);
        }
        form_->addRow(name, column);
        return group;
    }

    /// The answer throws Error to refuse.
    void ask(std::function<void()> answer) {
        answer_ = std::move(answer);
        // Added last, so that the focus starts in the first field.
        layout()->addWidget(makeDialogButtons(*this, confirmation_).box);
        if (!beneath_->isWindow()) {
            adjustSize();
            const QPoint centre = beneath_->mapToGlobal(beneath_->rect().center());
            move(centre.x() - width() / 2,
                 std::max(screen()->availableGeometry().top(), centre.y() - height() / 2 - 30));
        }
        ridgemark::ask(this, [](const QDialog&) {});
    }

    void accept() override {
        try {
            answer_();
            QDialog::accept();
        } catch (const Error& error) {
            refusal_->setText(describe(error));
            resize(width(), std::max(height(), heightForWidth(width())));
        }
    }

private:
    const QWidget* beneath_;
    QFormLayout* form_;
    Notice* refusal_;
    QString confirmation_;
    std::function<void()> answer_;
};

/// Returns what records the notes, if they have been changed.
std::function<void()> addNoteFields(StageForm& form, Document& document, PrintId id) {
    const PrintNotes before = notesOf(document.held(), id);
    std::vector<std::function<void(PrintNotes&)>> readers;
    for (const NoteField& field : noteFields()) {
        if (field.text == &PrintNotes::remarks) {
            readers.emplace_back([box = form.addText(field.name, before.remarks)](PrintNotes& notes) {
                notes.remarks = box->toPlainText().trimmed().toStdString();
            });
        } else {
            QLineEdit* line = form.addLine(field.name, before.*field.text);
            line->setPlaceholderText(Stages::tr("Unknown"));
            readers.emplace_back(
                [line, text = field.text](PrintNotes& notes) { notes.*text = line->text().trimmed().toStdString(); });
        }
    }
    return [&document, id, readers] {
        PrintNotes notes;
        for (const auto& read : readers) {
            read(notes);
        }
        if (notes != notesOf(document.held(), id)) {
            document.record(translatable("Engine", "Notes"), {SetNotes{id, notes}});
        }
    };
}

} // namespace

void askForDetails(Document& document, QWidget* parent) {
    const Examination& examination = document.held().examination;
    const QSettings settings;
    const CaseDetails before = examination.details.value_or(CaseDetails{
        {},
        settings.value("laboratory").toString().toStdString(),
        settings.value("examiner").toString().toStdString(),
        settings.value("fiveLevels").toBool() ? ConclusionScale::FiveLevels : ConclusionScale::ThreeLevels});
    const bool verifying = examination.packageToken.has_value();
    QString explanation = Stages::tr("These go into the history and the report.");
    if (verifying) {
        explanation =
            Stages::tr("This is a blind package. Give your own name, examine the prints, and return the file.");
    } else if (!examination.details) {
        explanation =
            Stages::tr("From now on, known prints stay hidden until you finish the analysis of the questioned print.");
    }
    auto* form = new StageForm(Stages::tr("Case Details"), explanation,
                               examination.details ? Stages::tr("Record") : Stages::tr("Begin"), parent);
    QLineEdit* identifier = form->addLine(Stages::tr("Case"), before.identifier);
    QLineEdit* laboratory = form->addLine(Stages::tr("Laboratory"), before.laboratory);
    QLineEdit* examiner = form->addLine(verifying ? Stages::tr("Verifier") : Stages::tr("Examiner"), before.examiner);
    QButtonGroup* scale = form->addChoice(Stages::tr("Conclusions"),
                                          std::vector{ConclusionScale::ThreeLevels, ConclusionScale::FiveLevels});
    scale->button(static_cast<int>(before.scale))->setChecked(true);
    if (verifying) {
        examiner->setFocus();
    }
    form->ask([=, &document] {
        const CaseDetails details{identifier->text().toStdString(), laboratory->text().toStdString(),
                                  examiner->text().toStdString(), static_cast<ConclusionScale>(scale->checkedId())};
        insistOn(!examiner->text().trimmed().isEmpty(), translatable("Engine", "Give your name."));
        if (!document.held().examination.details) {
            QSettings remembered;
            remembered.setValue("laboratory", laboratory->text());
            remembered.setValue("examiner", examiner->text());
            remembered.setValue("fiveLevels", details.scale == ConclusionScale::FiveLevels);
        }
        if (details != document.held().examination.details) {
            document.record(translatable("Engine", "Case Details"), {SetDetails{details}});
        }
    });
}

void askForNotes(Document& document, PrintId id, QWidget* parent) {
    auto* form = new StageForm(Stages::tr("Notes on %1").arg(printName(document.held(), id)),
                               Stages::tr("Leave empty what is unknown."), Stages::tr("Record"), parent);
    form->ask(addNoteFields(*form, document, id));
}

void askToFinishAnalysis(Document& document, PrintId id, QWidget* parent) {
    QString explanation =
        Stages::tr("This takes a snapshot of the marks and notes, and shows the known prints. It cannot "
                   "be undone. Minutiae that you add later are orange.");
    if (document.held().examination.knownSeen) {
        explanation += u' ' + Stages::tr("The record will say that a known print had already been shown.");
    }
    auto* form = new StageForm(Stages::tr("Finish the Analysis of %1").arg(printName(document.held(), id)), explanation,
                               Stages::tr("Finish"), parent);
    const std::function<void()> recordNotes = addNoteFields(*form, document, id);
    QButtonGroup* value =
        form->addChoice(Stages::tr("Value"),
                        std::vector{PrintValue::ForIdentification, PrintValue::ForExclusionOnly, PrintValue::None});
    form->ask([=, &document] {
        insistOn(value->checkedId() >= 0, translatable("Engine", "Decide on the print's value."));
        document.finishGesture();
        recordNotes();
        std::vector<Change> changes =
            changesToFinishAnalysis(document.held(), id, static_cast<PrintValue>(value->checkedId()));
        document.undoStack().clear(); // Undoing an earlier edit would take an anchor away.
        document.record(translatable("Engine", "Finish Analysis"), std::move(changes));
    });
}

void askForConclusion(Document& document, PrintPair prints, QWidget* parent) {
    const Case& held = document.held();
    const std::vector<Recorded<Conclusion>> earlier = conclusionsOn(held, prints);
    auto* form = new StageForm(
        Stages::tr("Conclusion on %1").arg(pairName(held, prints)),
        earlier.empty()
            ? Stages::tr("Your own opinion. It can be amended, but never erased. Inconclusive needs a reason.")
            : Stages::tr("The earlier conclusion (%1) stays in the record. Give the reason for amending it.")
                  .arg(describe(earlier.back().value.opinion)),
        Stages::tr("Record"), parent);
    QButtonGroup* opinion = form->addChoice(Stages::tr("Conclusion"), opinionsOf(held.examination.details->scale));
    QPlainTextEdit* reason = form->addText(Stages::tr("Reason"), {});
    const char* text =
        earlier.empty() ? translatable("Engine", "Conclusion") : translatable("Engine", "Amend Conclusion");
    form->ask([=, &document] {
        insistOn(opinion->checkedId() >= 0, translatable("Engine", "Choose a conclusion."));
        document.record(text, {changeToConclude(document.held(), {prints, static_cast<Opinion>(opinion->checkedId()),
                                                                  reason->toPlainText().toStdString()})});
        document.undoStack().clear(); // Undoing a region would pass the conclusion to another finger.
    });
}

} // namespace ridgemark
