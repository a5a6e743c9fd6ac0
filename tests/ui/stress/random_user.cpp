#include "tests/ui/stress/random_user.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRadioButton>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace ridgemark::testing {
namespace {

Q_LOGGING_CATEGORY(stressLog, "ridgemark.stress", QtInfoMsg)

constexpr std::array favouriteActs{
    Act::Undo,       Act::Undo,         Act::Redo,     Act::Cancel,   Act::Compare,        Act::Compare,
    Act::SelectAll,  Act::AdjustInvert, Act::NextPair, Act::NextPair, Act::FinishAnalysis, Act::AcceptAllPairs,
    Act::SelectTool, Act::RemovePrint,  Act::OpenCase, Act::SaveCase, Act::SearchGallery};

bool takesInput(const QWidget* widget) {
    constexpr std::array kinds{
        "QAbstractButton", "QLineEdit", "QPlainTextEdit",    "QAbstractSpinBox",      "QComboBox",
        "QSlider",         "QTabBar",   "QAbstractItemView", "ridgemark::LevelsPlot", "QChartView"};
    return isOnScreen(*widget) && widget->isEnabled() &&
           std::ranges::any_of(kinds, [widget](const char* kind) { return widget->inherits(kind); });
}

void clickButton(QAbstractButton& button) {
    QTest::mouseClick(&button, Qt::LeftButton, {}, {std::min(8, button.width() / 2), button.height() / 2});
}

} // namespace

RandomUser::RandomUser(WindowDriver& driver, const StressFiles& files, std::uint64_t seed)
    : driver_(driver), files_(files), seed_(seed), random_(seed) {
    watchForInnerLoops();
}

void RandomUser::step() {
    if (answer()) {
        releaseMouse();
    } else if (const double kind = random_.uniform(); kind < 0.4) {
        chooseAction();
    } else if (kind < 0.47) {
        pressKey();
    } else if (kind < 0.75 || held_ != Qt::NoButton) {
        useMouse();
    } else if (kind < 0.78) {
        dropFile();
    } else {
        QWidgetList windows = driver_.window->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        windows.removeIf([](const QWidget* each) { return !each->isWindow() || !each->isVisible(); });
        windows.push_back(driver_.window.get());
        useAnyControl(*anyOf(windows));
    }
    QTest::qWait(chance(0.15) ? static_cast<int>(random_.index(40)) : 0);
}

void RandomUser::standBack() {
    releaseMouse();
    for (QWidget* open = nullptr; (open = QApplication::activePopupWidget()) != nullptr ||
                                  (open = QApplication::activeModalWidget()) != nullptr;) {
        open->close();
    }
}

QString RandomUser::anyImage() {
    return anyOf(chance(0.85) ? files_.prints() : files_.matching({"odd/*"}));
}

Act RandomUser::seldomAvailableAct() {
    std::vector<Act> available;
    for (const ActionSpec& spec : actionTable()) {
        if (driver_.window->action(spec.act)->isEnabled()) {
            available.push_back(spec.act);
            ++timesAvailable_[spec.act];
        }
    }
    std::array<Act, 12> drawn{};
    std::ranges::generate(drawn, [&] { return anyOf(available); });
    return std::ranges::min(drawn, {}, [this](Act act) { return timesAvailable_[act]; });
}

void RandomUser::chooseAction() {
    const Act act = anyOf(std::array{anyOf(favouriteActs), anyOf(actionTable()).act, seldomAvailableAct()});
    QAction* action = driver_.window->action(act);
    qCDebug(stressLog) << action->text() << action->isEnabled();
    if (action->shortcut().isEmpty() || (held_ == Qt::NoButton && chance(0.5))) {
        action->trigger(); // As its menu does.
    } else {
        driver_.activate();
        driver_.press(action->shortcut()[0].key(), action->shortcut()[0].keyboardModifiers());
    }
}

void RandomUser::useMouse() {
    QWindow* mouse = driver_.window->windowHandle();
    if (held_ != Qt::NoButton) {
        qCDebug(stressLog) << "Drag";
        pointer_ = {std::clamp(pointer_.x() + qRound(40 * random_.normal()), 1, mouse->width() - 1),
                    std::clamp(pointer_.y() + qRound(40 * random_.normal()), 1, mouse->height() - 1)};
        QTest::mouseMove(mouse, pointer_);
        if (chance(0.5)) {
            releaseMouse();
        }
        return;
    }
    const Role role = anyOf(roles);
    if (!driver_.workbench.document.shown(role)) {
        driver_.drop(role, anyImage());
        return;
    }
    const Canvas& canvas = driver_.canvas(role);
    const std::vector<Minutia> minutiae = driver_.marks(role).minutiae;
    const QRect area(canvas.mapTo(driver_.window.get(), QPoint()), canvas.size());
    pointer_ = minutiae.empty() || chance(0.4) ? QPoint(-1, -1) : driver_.inWindow(anyOf(minutiae).position, role);
    if (!area.contains(pointer_)) {
        pointer_ = area.topLeft() + QPoint(static_cast<int>(random_.index(area.width())),
                                           static_cast<int>(random_.index(area.height())));
    }
    const Qt::KeyboardModifiers modifiers =
        chance(0.8) ? Qt::NoModifier : anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    qCDebug(stressLog) << "Press" << pointer_ << modifiers;
    QTest::mouseMove(mouse, pointer_);
    if (chance(0.1)) {
        QTest::mouseDClick(mouse, Qt::LeftButton, modifiers, pointer_);
        return;
    }
    held_ = chance(0.9) ? Qt::LeftButton : anyOf(std::array{Qt::MiddleButton, Qt::RightButton});
    QTest::mousePress(mouse, held_, modifiers, pointer_);
    if (chance(0.3)) {
        releaseMouse();
    }
}

void RandomUser::releaseMouse() {
    if (held_ != Qt::NoButton) {
        qCDebug(stressLog) << "Release";
        QTest::mouseRelease(driver_.window->windowHandle(), std::exchange(held_, Qt::NoButton), {}, pointer_);
    }
}

void RandomUser::pressKey() {
    const Qt::Key key = anyOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                                         Qt::Key_Escape, Qt::Key_H, Qt::Key_Backslash, Qt::Key_Tab});
    qCDebug(stressLog) << key;
    driver_.activate();
    driver_.press(key);
}

void RandomUser::dropFile() {
    const QStringList cases = files_.matching({"*.ridgecase"});
    const QString path = cases.isEmpty() || chance(0.8) ? anyImage() : anyOf(cases);
    qCDebug(stressLog) << "Drop" << path;
    driver_.drop(anyOf(roles), path);
}

void RandomUser::useAnyControl(QWidget& window) {
    QWidgetList controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) { return each->window() != &window || !takesInput(each); });
    if (!controls.isEmpty()) {
        useControl(*anyOf(controls));
    }
}

void RandomUser::useControl(QWidget& control) {
    qCDebug(stressLog) << &control << control.property("text");
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        clickButton(*button);
    } else if (control.inherits("QAbstractSpinBox") || control.inherits("QComboBox")) {
        QTest::keyClick(&control, anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}));
    } else if (control.inherits("QLineEdit") || control.inherits("QPlainTextEdit")) {
        QTest::keyClicks(&control, anyOf(std::array{"1", "A b", "<i>&", "%1", "'\""}));
    } else {
        const auto* view = qobject_cast<QAbstractScrollArea*>(&control);
        QWidget* target = view != nullptr ? view->viewport() : &control;
        // The first rows of a list are the ones that are there.
        const QPoint place(static_cast<int>(random_.index(target->width())),
                           static_cast<int>(random_.uniform() * random_.uniform() * target->height()));
        const QPointer<QWidget> alive(target);
        QTest::mouseClick(target, Qt::LeftButton, {}, place);
        if (alive && chance(0.3)) {
            QTest::mouseDClick(target, Qt::LeftButton, {}, place);
        }
    }
}

bool RandomUser::answer() {
    if (QWidget* menu = QApplication::activePopupWidget()) {
        QTest::keyClick(menu, anyOf(std::array{Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
        return true;
    }
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr) {
        return false;
    }
    qCDebug(stressLog) << "Answer" << dialog->windowTitle();
    if (chance(0.15)) {
        dialog->close();
    } else if (auto* chooser = qobject_cast<QFileDialog*>(dialog)) {
        answerWithFile(*chooser);
    } else if (dialog->inherits("QMessageBox") || chance(0.4)) {
        useAnyControl(*dialog);
    } else {
        answerForm(*dialog);
    }
    return true;
}

void RandomUser::answerForm(QWidget& dialog) {
    for (QLineEdit* line : dialog.findChildren<QLineEdit*>()) {
        if (line->text().isEmpty()) {
            useControl(*line);
        }
    }
    if (const QList<QRadioButton*> choices = dialog.findChildren<QRadioButton*>(); !choices.isEmpty()) {
        clickButton(*anyOf(choices));
    }
    QTest::keyClick(&dialog, Qt::Key_Return);
}

// Only a name is ever typed here, since the dialog's other controls reach files that are not the test's.
void RandomUser::answerWithFile(QFileDialog& dialog) {
    const QString filter = anyOf(dialog.nameFilters());
    const QString suffix = filter.contains("*.") ? filter.section('.', -1).section(')', 0, 0) : QString();
    QString path;
    if (dialog.fileMode() == QFileDialog::Directory) {
        path = files_.printsFolder();
    } else if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        path = files_.filePath(QStringLiteral("%1-%2.%3").arg(seed_).arg(random_.index(4)).arg(suffix));
    } else {
        const QStringList made =
            files_.matching(suffix.startsWith("ridge") ? QStringList{"*." + suffix}
                                                       : QStringList{"*.iso", "*.xyt", "*.lffs", "*.json"});
        const bool wantsMade = suffix.startsWith("ridge") || (suffix.isEmpty() && chance(0.6));
        path = wantsMade && !made.isEmpty() ? anyOf(made) : anyImage();
    }
    qCDebug(stressLog) << path;
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void RandomUser::watchForInnerLoops() {
    QTimer::singleShot(5, this, [this] {
        watchForInnerLoops();
        if (const int level = QThread::currentThread()->loopLevel(); level > answeringLevel_) {
            const QScopedValueRollback answering(answeringLevel_, level);
            answer();
        }
    });
}

} // namespace ridgemark::testing
