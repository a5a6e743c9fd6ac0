#include "ui/gallery/prints_page.h"

#include "engine/io/message_text.h"
#include "engine/workflows/wording/enrolment_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/dropped_files.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/resolution_field.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextDocument>
#include <QTreeView>

namespace ridgemark {

/// The prints whose label or file holds a text.
class PrintsPage::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const std::vector<GalleryPrint>& prints, const QString& wanted) {
        beginResetModel();
        rows_.clear();
        std::ranges::copy_if(prints, std::back_inserter(rows_), [&](const GalleryPrint& print) {
            return print.label.contains(wanted, Qt::CaseInsensitive) ||
                   print.shortSource().contains(wanted, Qt::CaseInsensitive);
        });
        endResetModel();
    }

    [[nodiscard]] const GalleryPrint& at(int row) const { return rows_[row]; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const GalleryPrint& print = at(index.row());
        if (role == Qt::ToolTipRole) {
            return Qt::convertFromPlainText(print.source());
        }
        return role == Qt::DisplayRole ? QVariant(index.column() == 0 ? print.label : print.shortSource()) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? QVariant(section == 0 ? PrintsPage::tr("Label") : PrintsPage::tr("File"))
                                       : QVariant();
    }

private:
    std::vector<GalleryPrint> rows_;
};

PrintsPage::PrintsPage(GallerySession& session)
    : session_(session), model_(new Model(this)), list_(new QTreeView), label_(new QLineEdit),
      ppi_(new ResolutionField), report_(new QPlainTextEdit) {
    setAcceptDrops(true);
    auto* addFiles = new QPushButton(tr("Add &files…"));
    auto* addFolder = new QPushButton(tr("Add f&older…"));
    auto* renameButton = new QPushButton(tr("&Rename…"));
    auto* removeButton = new QPushButton(tr("R&emove…"));
    auto* filter = new QLineEdit;
    renameButton->setObjectName("rename");
    removeButton->setObjectName("remove");
    filter->setObjectName("filter");
    for (const auto& [field, text] :
         {std::pair{label_, tr("Label of new prints: from their file names")}, {filter, tr("Find a label or file")}}) {
        field->setPlaceholderText(text);
        field->setAccessibleName(text);
        field->setAcceptDrops(false);
    }
    list_->setModel(model_);
    list_->setAccessibleName(tr("Enrolled prints"));
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->header()->resizeSection(0, 110);
    report_->setReadOnly(true);
    report_->setAccessibleName(tr("Outcome of the last enrolment"));
    report_->setMaximumHeight(6 * fontMetrics().lineSpacing());
    report_->hide();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(label_, 0, 0, 1, 2);
    layout->addWidget(ppi_, 1, 0, 1, 2);
    layout->addWidget(addFiles, 2, 0);
    layout->addWidget(addFolder, 2, 1);
    layout->addWidget(report_, 3, 0, 1, 2);
    layout->addWidget(list_, 4, 0, 1, 2);
    layout->addWidget(filter, 5, 0, 1, 2);
    layout->addWidget(renameButton, 6, 0);
    layout->addWidget(removeButton, 6, 1);
    layout->setRowStretch(4, 1);

    const auto enable = [this, addFiles, addFolder, renameButton, removeButton] {
        const bool ready = !session_.busy() && !session_.path().isEmpty();
        addFiles->setEnabled(ready);
        addFolder->setEnabled(ready);
        renameButton->setEnabled(ready && list_->selectionModel()->hasSelection());
        removeButton->setEnabled(renameButton->isEnabled());
    };
    const auto list = [this, filter, enable] {
        model_->show(session_.prints(), filter->text());
        enable();
    };
    connect(&session, &GallerySession::printsChanged, this, list);
    connect(filter, &QLineEdit::textChanged, this, list);
    connect(&session.jobs(), &JobRunner::changed, this, enable);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(&session, &GallerySession::enrolled, this, &PrintsPage::report);
    const auto choose = [this](const QString& title, QFileDialog::FileMode mode) {
        ask(makeFileDialog(this, title, "folder", mode),
            [this](const QFileDialog& answered) { enroll(answered.selectedFiles()); });
    };
    connect(addFiles, &QPushButton::clicked, this, [choose] { choose(tr("Add prints"), QFileDialog::ExistingFiles); });
    connect(addFolder, &QPushButton::clicked, this,
            [choose] { choose(tr("Add the prints in and below a folder"), QFileDialog::Directory); });
    connect(renameButton, &QPushButton::clicked, this, &PrintsPage::rename);
    connect(removeButton, &QPushButton::clicked, this, &PrintsPage::remove);
    connect(list_, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        session_.fetch(model_->at(index.row()).id, [this](const Print& known) { emit printChosen(known); });
    });
    list();
}

void PrintsPage::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() && !session_.busy() && !session_.path().isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void PrintsPage::dropEvent(QDropEvent* event) {
    enroll(droppedFiles(*event));
}

std::vector<GalleryId> PrintsPage::selection() const {
    std::vector<GalleryId> ids;
    for (const QItemSelectionRange& range : list_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(model_->at(row).id);
        }
    }
    return ids;
}

void PrintsPage::enroll(const QStringList& paths) {
    if (!paths.isEmpty()) {
        report_->hide();
        session_.enroll(paths, {label_->text().trimmed(), ppi_->ppi()});
    }
}

void PrintsPage::rename() {
    const std::vector<GalleryId> ids = selection();
    const QString label = QInputDialog::getText(this, tr("Rename"), tr("Label"), QLineEdit::Normal,
                                                model_->at(list_->selectionModel()->selection().front().top()).label)
                              .trimmed();
    if (!label.isEmpty()) {
        session_.rename(ids, label);
    }
}

void PrintsPage::remove() {
    const std::vector<GalleryId> ids = selection();
    const QString question = tr("Prints selected: %L1. Erase them from the gallery? This cannot be undone. The files "
                                "that they came from are not touched.");
    if (QMessageBox::warning(this, tr("Remove prints"), question.arg(ids.size()),
                             QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes) {
        report_->hide();
        session_.remove(ids);
    }
}

void PrintsPage::report(const Enrolment& enrolment) {
    QStringList lines{summaryOf(enrolment)};
    for (const Error& error : enrolment.unreadable) {
        lines.append(describe(error));
    }
    report_->setPlainText((lines + remarksOn(enrolment)).join('\n'));
    report_->show();
    label_->clear(); // So that the next person's prints do not get this one's label.
}

} // namespace ridgemark
