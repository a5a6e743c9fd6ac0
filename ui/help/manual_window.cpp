#include "ui/help/manual_window.h"

#include "ui/help/manual_page.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

namespace ridgemark {
namespace {

QUrl pageOf(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toUrl();
}

/// Goes on from the last place found, and round again.
void findOnPage(ManualPage& page, const QString& wanted) {
    if (!wanted.isEmpty() && !page.find(wanted)) {
        page.moveCursor(QTextCursor::Start);
        page.find(wanted);
    }
}

void keepPagesWith(QListWidget& contents, const QString& wanted) {
    for (int row = contents.count() - 1; row >= 0; --row) {
        const QString text = ManualPage::markdownOf(pageOf(*contents.item(row))).simplified();
        contents.item(row)->setHidden(!text.contains(wanted, Qt::CaseInsensitive));
    }
    for (int row = 0; row < contents.count() && contents.isRowHidden(contents.currentRow()); ++row) {
        if (!contents.isRowHidden(row)) {
            contents.setCurrentRow(row);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window) {
    setWindowTitle(tr("Ridgemark Manual"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search the English manual"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Pages"));
    contents->setSpacing(2);
    for (const QUrl& url : ManualPage::pages()) {
        const QString title = ManualPage::markdownOf(url).section('\n', 0, 0).section(' ', 1);
        (new QListWidgetItem(title, contents))->setData(Qt::UserRole, url);
    }
    auto* page = new ManualPage;
    page->setAccessibleName(windowTitle());

    connect(contents, &QListWidget::currentItemChanged, page, [=](const QListWidgetItem* item) {
        if (pageOf(*item) != page->source().adjusted(QUrl::RemoveFragment)) {
            page->setSource(pageOf(*item));
            findOnPage(*page, search->text());
        }
    });
    connect(page, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& url) {
        if (const qsizetype row = ManualPage::pages().indexOf(url.adjusted(QUrl::RemoveFragment)); row >= 0) {
            contents->setCurrentRow(static_cast<int>(row));
        }
    });
    connect(search, &QLineEdit::textChanged, page, [=](const QString& wanted) {
        keepPagesWith(*contents, wanted);
        page->moveCursor(QTextCursor::Start);
        findOnPage(*page, wanted);
    });
    connect(search, &QLineEdit::returnPressed, page, [=] { findOnPage(*page, search->text()); });
    new QShortcut(QKeySequence::Find, this, search, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Back, this, page, &QTextBrowser::backward);
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);

    auto* layout = new QGridLayout(this);
    layout->addWidget(search, 0, 0);
    layout->addWidget(contents, 1, 0);
    layout->addWidget(page, 0, 1, 2, 1);
    layout->setColumnStretch(1, 1);
    resize(1100, 700);
    contents->setCurrentRow(0);
}

} // namespace ridgemark
