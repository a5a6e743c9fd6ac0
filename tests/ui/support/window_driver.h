#pragma once

#include "ui/canvas/canvas.h"
#include "ui/panes/pane_pair.h"
#include "ui/panes/print_pane.h"
#include "ui/shell/main_window.h"
#include "ui/workbench/workbench.h"

#include <QTemporaryDir>

namespace ridgemark::testing {

/// The real window at 1366 x 768, with settings of its own, worked through mouse and key events.
class WindowDriver {
public:
    WindowDriver();

    [[nodiscard]] PrintPane& pane(Role role = Role::Questioned) const { return window->panes().pane(role); }
    [[nodiscard]] Canvas& canvas(Role role = Role::Questioned) const { return pane(role).canvas(); }
    [[nodiscard]] const Print& print(Role role = Role::Questioned) const;
    [[nodiscard]] QImage picture(Role role = Role::Questioned) const { return canvas(role).grab().toImage(); }
    [[nodiscard]] Marks marks(Role role = Role::Questioned) const;
    /// The questioned print's minutia within a pixel or two of this place.
    [[nodiscard]] std::optional<Minutia> minutiaAt(Point position) const;
    /// A machine minutia of this type with no other mark near it.
    [[nodiscard]] Minutia loneMinutia(MinutiaType type) const;
    /// A place near the middle of the questioned print with no mark near it.
    [[nodiscard]] Point vacantPlace() const;
    [[nodiscard]] QString labelText(const char* name) const;

    /// One of the same-finger example's prints, as a file.
    [[nodiscard]] QString exampleFile(Role role) const;
    [[nodiscard]] QString writeFile(const QString& name, const QByteArray& bytes) const;

    void drop(Role role, const QString& path) const;
    /// Drops both example files, and waits for their analyses.
    void openPair() const;
    void compare() const;
    void waitForJobs() const;
    /// Makes the window active again after a dialog.
    void activate() const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// As a shortcut is written in the table of actions.
    void press(const char* keys) const;
    /// Types into the dialog's or the window's focused field, in place of what it holds, and presses Return.
    void enter(const QString& text) const;
    void click(QWidget* widget) const;
    void clickRow(const char* table, int row) const;
    void toggleLayer(const QString& name) const;

    // Positions are in original pixels.
    void click(Point position, Role role = Role::Questioned, Qt::KeyboardModifiers modifiers = {}) const;
    void hover(Point position, Role role = Role::Questioned) const;
    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    void dragAlong(const Polygon& path, Role role = Role::Questioned, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {}) const;
    /// In the window's coordinates.
    [[nodiscard]] QPoint inWindow(Point position, Role role = Role::Questioned) const;

    template <typename Widget>
    [[nodiscard]] Widget* find(const char* name = nullptr) const {
        return window->findChild<Widget*>(name);
    }

    QTemporaryDir folder;
    Workbench workbench;
    std::unique_ptr<MainWindow> window;
};

/// Not hidden, and not behind another panel's tab.
[[nodiscard]] bool isOnScreen(const QWidget& widget);

/// How many pixels of the widget, as it is drawn now, are close to this colour.
[[nodiscard]] int pixelsOfColour(QWidget& widget, QColor colour);

} // namespace ridgemark::testing
