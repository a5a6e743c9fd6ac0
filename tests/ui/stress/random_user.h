#pragma once

#include "engine/core/random.h"
#include "tests/ui/stress/stress_files.h"
#include "tests/ui/support/window_driver.h"

class QFileDialog;

namespace ridgemark::testing {

/// Does anything that the window allows, in any order, and seldom waits for a job. The seed fixes the choices, but not
/// when the jobs end. QT_LOGGING_RULES=ridgemark.stress.debug=true lists the steps.
class RandomUser : public QObject {
public:
    RandomUser(WindowDriver& driver, const StressFiles& files, std::uint64_t seed);

    void step();
    /// Lets go of the mouse, and dismisses every dialog and menu.
    void standBack();

private:
    template <typename List>
    [[nodiscard]] auto anyOf(const List& list) {
        return *std::next(std::begin(list), static_cast<std::ptrdiff_t>(random_.index(std::size(list))));
    }
    [[nodiscard]] bool chance(double share) { return random_.uniform() < share; }
    [[nodiscard]] QString anyImage();
    /// Such as those that need a result, or a selected pair.
    [[nodiscard]] Act seldomAvailableAct();

    void chooseAction();
    void useMouse();
    void releaseMouse();
    void pressKey();
    void dropFile();
    void useAnyControl(QWidget& window);
    void useControl(QWidget& control);
    /// False if no dialog or menu is open.
    bool answer();
    void answerForm(QWidget& dialog);
    void answerWithFile(QFileDialog& dialog);
    /// A dialog with an event loop of its own holds up the step that opened it.
    void watchForInnerLoops();

    WindowDriver& driver_;
    const StressFiles& files_;
    std::uint64_t seed_;
    Random random_;
    std::map<Act, int> timesAvailable_;
    Qt::MouseButton held_ = Qt::NoButton;
    QPoint pointer_;
    int answeringLevel_ = 0;
};

} // namespace ridgemark::testing
