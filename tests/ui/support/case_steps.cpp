#include "tests/ui/support/case_steps.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QTest>

#include <algorithm>

namespace ridgemark::testing {

void settleCase(WindowDriver& driver) {
    QCoreApplication::processEvents();
    driver.waitForJobs();
    driver.workbench.keeper.waitForWriting();
}

void answerWithPath(WindowDriver& driver, const char* keys, const QString& path) {
    driver.press(keys);
    driver.enter(path);
    settleCase(driver);
}

void openCase(WindowDriver& driver, const QString& path) {
    driver.drop(Role::Questioned, path);
    settleCase(driver);
}

void choose(const WindowDriver& driver, const QStringList& texts) {
    const QList<QAbstractButton*> buttons = QApplication::activeModalWidget()->findChildren<QAbstractButton*>();
    for (const QString& text : texts) {
        QAbstractButton* button = *std::ranges::find(buttons, text, &QAbstractButton::text);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }
    if (QApplication::activeModalWidget() == nullptr) {
        driver.activate();
    }
}

void giveName(const WindowDriver& driver, const QString& name, const QString& button) {
    QTest::keyClicks(QApplication::activeModalWidget()->findChildren<QLineEdit*>().at(2), name);
    choose(driver, {button});
}

} // namespace ridgemark::testing
