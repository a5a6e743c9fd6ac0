#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/help/shortcut_sheet.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>
#include <QTest>
#include <QTreeWidget>

namespace ridgemark {

using testing::WindowDriver;

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyActionHasAMenuATooltipAndAKeyOfItsOwnOnTheSheet() {
        const WindowDriver driver;
        driver.press("Shift+F1");
        const auto* sheet = driver.find<ShortcutSheet>()->findChild<QTreeWidget*>();
        QSet<QKeySequence> taken{QKeySequence()};
        for (const ActionSpec& spec : actionTable()) {
            const QAction* action = driver.window->action(spec.act);
            QVERIFY2(!taken.contains(action->shortcut()) && !action->toolTip().isEmpty(), spec.text);
            taken.insert(action->shortcut());
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            QVERIFY2(!sheet->findItems(keys, Qt::MatchExactly | Qt::MatchRecursive, 1).empty(), spec.text);
        }
    }

    void everyControlHasAnAccessibleName() {
        const WindowDriver driver;
        for (QWidget* widget : driver.window->findChildren<QWidget*>()) {
            const bool part = widget->objectName().startsWith("qt_") || widget->window() != driver.window.get();
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !part && widget->focusProxy() == nullptr &&
                !widget->inherits("QTabBar") && !widget->inherits("QTableCornerButton")) {
                const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
                QVERIFY2(!seen->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->metaObject()->className() + widget->objectName()));
            }
        }
    }

    void theLayoutThemeAndRecentFilesAreRemembered() {
        WindowDriver driver;
        driver.drop(Role::Known, driver.exampleFile(Role::Known));
        driver.waitForJobs();
        driver.press("Ctrl+W");
        driver.press("Alt+1");
        driver.press("Ctrl+Shift+L");
        driver.press("Ctrl+Q");
        QVERIFY(!driver.window->isVisible());

        driver.window.reset();
        driver.window = std::make_unique<MainWindow>(driver.workbench);
        driver.window->showAsLeft();
        driver.activate();
        QVERIFY(driver.find<QDockWidget>("layers")->isHidden());
        QVERIFY(driver.window->palette().window().color().lightness() > 128);
        auto* recent = driver.find<QMenu>("recentFiles");
        recent->popup({});
        QTest::mouseClick(recent, Qt::LeftButton, {}, recent->actionGeometry(recent->actions().front()).center());
        driver.waitForJobs();
        QVERIFY(driver.print(Role::Known).image->file->path.ends_with("known.png"));
    }

    void closingAsksBeforeWorkIsLost() {
        const WindowDriver driver;
        driver.openPair();
        driver.press("Ctrl+M");
        for (const QMessageBox::StandardButton answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QTimer answering;
            connect(&answering, &QTimer::timeout, this, [answer] {
                if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                    QTest::mouseClick(box->button(answer), Qt::LeftButton);
                }
            });
            answering.start(5);
            driver.activate();
            driver.press("Ctrl+Q");
            QCOMPARE(driver.window->isVisible(), answer == QMessageBox::Cancel);
        }
    }
};

RIDGEMARK_TEST(HabitsTest)

} // namespace ridgemark

#include "habits_test.moc"
