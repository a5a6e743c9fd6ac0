#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/help/manual_page.h"
#include "ui/help/manual_window.h"
#include "ui/help/self_test_dialog.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

namespace ridgemark::testing {

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void theContentsListEveryPageAndEveryLinkLeadsSomewhere() {
        const QList<QUrl> pages = ManualPage::pages();
        QCOMPARE(pages.size(), QDir(":/manual/docs").entryList({"*.md"}).size() + 2); // With README and CHANGELOG.
        ManualPage view;
        for (const QUrl& page : pages) {
            const QString text = ManualPage::markdownOf(page);
            for (const QRegularExpressionMatch& link : QRegularExpression(R"(\]\(([^)]+)\))").globalMatch(text)) {
                const QUrl target = page.resolved(link.captured(1));
                QVERIFY2(QFile::exists(':' + target.path()), qPrintable(target.toString()));
                if (target.hasFragment()) {
                    view.setSource(target);
                    QVERIFY2(view.headingFor(target.fragment()).isValid(), qPrintable(target.toString()));
                }
            }
        }
    }

    void theManualIsSearchedAndItsLinksAreFollowed() {
        const WindowDriver driver;
        driver.press("F1");
        auto* manual = driver.find<ManualWindow>();
        QVERIFY(QTest::qWaitForWindowExposed(manual));
        auto* page = manual->findChild<QTextBrowser*>();
        QCOMPARE(page->horizontalScrollBar()->maximum(), 0);

        auto* search = manual->findChild<QLineEdit*>();
        QTest::keyClicks(search, "neighbourhood_decay_sweep");
        QCOMPARE(page->source().fileName(), "command-line.md");
        QCOMPARE(page->textCursor().selectedText(), search->text());

        search->selectAll();
        QTest::keyClicks(search, "two transforms of itself");
        QTextCursor inside = page->textCursor();
        inside.setPosition(inside.selectionStart() + 1);
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect(inside).center());
        QCOMPARE(page->source().fileName(), "classic-som.md");
        QCOMPARE(manual->findChild<QListWidget*>()->currentItem()->text(), page->document()->begin().text());
        QVERIFY(page->verticalScrollBar()->value() > 0);
    }

    void theSelfTestShowsItsRecordAndSavesIt() {
        const WindowDriver driver;
        driver.press("Shift+F12");
        driver.waitForJobs();
        auto* dialog = driver.find<SelfTestDialog>();
        const QString shown = dialog->findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY2(shown.contains("checks passed"), qPrintable(shown));
        for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
            if (button->text().contains("Save")) {
                QTest::mouseClick(button, Qt::LeftButton);
                break;
            }
        }
        driver.enter(driver.folder.filePath("record"));
        driver.waitForJobs();
        QFile saved(driver.folder.filePath("record.txt"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QCOMPARE(QString::fromUtf8(saved.readAll()), shown + '\n');
    }
};

RIDGEMARK_TEST(HelpTest)

} // namespace ridgemark::testing

#include "help_test.moc"
