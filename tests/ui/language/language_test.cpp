#include "engine/casework/examination/wording.h"
#include "engine/io/language.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/language/language_menu.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace ridgemark::testing {
namespace {

/// Those whose mnemonic an earlier one has.
QStringList sharedMnemonics(const QList<QAction*>& actions) {
    QList<QKeySequence> taken;
    QStringList shared;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key)) {
            shared.append(action->text());
        }
        taken.append(key);
    }
    return shared;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installLanguage("en"); }

    void theChoiceIsKeptForTheNextStart() {
        const WindowDriver driver;
        auto* menu = driver.find<QMenu>("languages");
        QVERIFY(chosenLanguage().isEmpty() && menu->actions().front()->isChecked());
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(3)).center());
        QCOMPARE(chosenLanguage(), "es");
        QVERIFY(driver.find<QMessageBox>()->informativeText().contains("language model"));

        installLanguage(chosenLanguage());
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text(), "Cancelar");
    }

    void noMenuHasAMnemonicTwice() {
        for (const Language& language : languages) {
            installLanguage(language.code);
            const WindowDriver driver;
            QStringList shared = sharedMnemonics(driver.window->menuBar()->actions());
            for (const QMenu* menu : driver.window->findChildren<QMenu*>()) {
                shared += sharedMnemonics(menu->actions());
            }
            QVERIFY2(shared.isEmpty(), qPrintable(shared.join(", ")));
        }
    }

    void numberFieldsTakeEitherDecimalMark() {
        for (const Language& language : languages) {
            installLanguage(language.code);
            const WindowDriver driver;
            driver.drop(Role::Questioned, driver.exampleFile(Role::Questioned));
            driver.waitForJobs();
            for (const auto& [typed, ppi] : {std::pair{"512.5", 512.5}, {"498,5", 498.5}}) {
                driver.press("Ctrl+R");
                QTRY_VERIFY(qobject_cast<QDoubleSpinBox*>(QApplication::focusWidget()) != nullptr);
                driver.enter(typed);
                QCOMPARE(driver.print().scale.value_or(Scale{}).ppi, ppi);
            }
        }
    }

    void aWholeNumberFieldNeverRunsDigitsTogether() {
        installLanguage("de");
        const WindowDriver driver;
        auto* box = new QSpinBox(driver.window.get());
        box->setRange(0, 20'000);
        box->show();
        box->setFocus();
        driver.enter("500.5");
        QCOMPARE(box->value(), 500);
    }

    void theHistoryIsKeptInEnglishAndShownInAnyLanguage() {
        installLanguage("de");
        const WindowDriver driver;
        driver.openPair();
        driver.press("E");
        driver.click(driver.vacantPlace());
        const QList<QAction*> actions = driver.window->findChildren<QAction*>();
        QCOMPARE((*std::ranges::find(actions, QKeySequence("Ctrl+Z"), &QAction::shortcut))->text().remove('&'),
                 "Rückgängig: Minuzie hinzufügen");
        const std::vector<Entry>& history = driver.workbench.document.held().history;
        QTRY_COMPARE(QString::fromStdString(history.back().text), "Add Minutia");
        installLanguage("es");
        QCOMPARE(actionOf(history.back()), "Añadir punto");
    }
};

RIDGEMARK_TEST(LanguageTest)

} // namespace ridgemark::testing

#include "language_test.moc"
