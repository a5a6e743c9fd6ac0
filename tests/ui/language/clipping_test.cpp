#include "engine/casework/storage/case_file.h"
#include "engine/io/language.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>

namespace ridgemark::testing {
namespace {

/// Less what its ancestors cut off at the sides.
int shownWidth(const QWidget& widget) {
    int width = widget.width();
    for (const QWidget* outer = &widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        width = std::min(width, outer->width() - widget.mapTo(outer, QPoint()).x());
    }
    return width;
}

/// The text that it has too little room for, if any.
QString clippedText(const QWidget& widget) {
    const bool narrow = widget.sizeHint().width() > shownWidth(widget);
    const auto tooLong = [&](const QString& text, int room) {
        return widget.fontMetrics().horizontalAdvance(text) > room;
    };
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool low = label->heightForWidth(label->width()) > label->height();
        return (label->wordWrap() ? low || shownWidth(widget) < label->width() : narrow) ? label->text() : QString();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        return narrow ? button->text() : QString();
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        return narrow ? tabs->tabText(0) : QString();
    }
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
        for (int section = 0; section < header->count(); ++section) {
            QString title = header->model()->headerData(section, header->orientation()).toString();
            if (!header->isSectionHidden(section) && tooLong(title, header->sectionSize(section) - 4)) {
                return title;
            }
        }
    }
    if (const auto* edit = qobject_cast<const QLineEdit*>(&widget)) {
        return tooLong(edit->placeholderText(), edit->width() - 16) ? edit->placeholderText() : QString();
    }
    return {};
}

} // namespace

/// Every language must fit a screen of 1366 x 768.
class ClippingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QSet<QString> clipped_;

    void lookAt(const QWidget& window) {
        QTest::qWait(5); // Lets the layout settle.
        if (window.width() > 1366 || window.height() > 768) {
            clipped_.insert("The window " + window.windowTitle());
        }
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (isOnScreen(*widget)) {
                clipped_.insert(clippedText(*widget));
            }
        }
    }

    void lookAtEveryPanel(const WindowDriver& driver) {
        for (QDockWidget* dock : driver.window->findChildren<QDockWidget*>()) {
            dock->raise();
            lookAt(*driver.window);
        }
    }

    void lookAtWindowOf(const WindowDriver& driver, const char* keys) {
        driver.press(keys);
        driver.waitForJobs();
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto opened = std::ranges::find_if(
            windows, [&](const QWidget* window) { return window->isVisible() && window != driver.window.get(); });
        QVERIFY2(opened != windows.end(), keys);
        lookAt(**opened);
        for (QTabBar* tabs : (*opened)->findChildren<QTabBar*>()) {
            tabs->setCurrentIndex(tabs->count() - 1);
            lookAt(**opened);
        }
        (*opened)->close();
        driver.activate();
    }

private slots:
    void initTestCase() {
        StoredCase stored = examinedCase();
        verifyBlindly(stored, folder_.filePath("blind.ridgecase"), Opinion::Inconclusive);
        for (const Language& language : languages) {
            CaseFile::create(folder_.filePath(QString(language.code) + ".ridgecase"), stored.ledger);
        }
    }

    void cleanup() { installLanguage("en"); }

    void nothingIsClipped_data() {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages) {
            QTest::newRow(language.code) << language.code;
        }
    }

    void nothingIsClipped() {
        QFETCH(const QString, code);
        installLanguage(code);
        clipped_.clear();
        {
            const WindowDriver driver;
            lookAtEveryPanel(driver);
            driver.openPair();
            driver.compare();
            lookAtEveryPanel(driver);
            for (const char* keys : {"F1", "Shift+F1", "Shift+F12", "Ctrl+T", "Ctrl+G", "Ctrl+Shift+E", "Ctrl+D"}) {
                lookAtWindowOf(driver, keys);
            }
        }
        const WindowDriver driver;
        driver.drop(Role::Questioned, folder_.filePath(code + ".ridgecase"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.workbench.document.shownPair().has_value(), 120'000);
        driver.waitForJobs();
        lookAtEveryPanel(driver);
        for (const char* keys : {"Ctrl+Shift+D", "Ctrl+J", "Ctrl+Alt+B", "Ctrl+Shift+H"}) {
            lookAtWindowOf(driver, keys);
        }
        clipped_.remove({});
        QVERIFY2(clipped_.isEmpty(), qPrintable(clipped_.values().join(" | ")));
    }
};

RIDGEMARK_TEST(ClippingTest)

} // namespace ridgemark::testing

#include "clipping_test.moc"
