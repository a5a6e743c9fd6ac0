#include "tests/ui/support/window_driver.h"

#include "engine/io/files.h"
#include "ui/pictures/qt_geometry.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSettings>
#include <QTest>

#include <algorithm>

namespace ridgemark::testing {
namespace {

constexpr double clearance = 22;

std::ptrdiff_t marksAround(const Marks& marks, Point place) {
    const auto isNear = [place](const auto& mark) { return distance(mark.position, place) < clearance; };
    return std::ranges::count_if(marks.minutiae, isNear) + std::ranges::count_if(marks.cores, isNear);
}

} // namespace

WindowDriver::WindowDriver() {
    QCoreApplication::setOrganizationName("Ridgemark tests");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    window = std::make_unique<MainWindow>(workbench);
    window->resize(1366, 768);
    window->show();
    activate();
}

const Print& WindowDriver::print(Role role) const {
    return workbench.document.print(workbench.document.shown(role).value()).print;
}

Marks WindowDriver::marks(Role role) const {
    return workbench.document.state(workbench.document.shown(role).value()).marks;
}

std::optional<Minutia> WindowDriver::minutiaAt(Point position) const {
    for (const Minutia& minutia : marks().minutiae) {
        if (distance(minutia.position, position) < 2) {
            return minutia;
        }
    }
    return std::nullopt;
}

Minutia WindowDriver::loneMinutia(MinutiaType type) const {
    for (const Minutia& minutia : marks().minutiae) {
        if (minutia.type == type && minutia.origin == MarkOrigin::Machine &&
            marksAround(marks(), minutia.position) == 1) {
            return minutia;
        }
    }
    qFatal("The example has no lone minutia");
}

Point WindowDriver::vacantPlace() const {
    Point place = canvas().view().centre;
    while (marksAround(marks(), place) > 0) {
        place += Point(3, 5);
    }
    return place;
}

QString WindowDriver::labelText(const char* name) const {
    return window->findChild<QLabel*>(name)->text();
}

QString WindowDriver::exampleFile(Role role) const {
    static const ExamplePair pair = makeExample(Example::SameFinger);
    const auto& bytes = (role == Role::Questioned ? pair.questioned : pair.known).image->file->bytes;
    return writeFile(role == Role::Questioned ? "questioned.png" : "known.png",
                     QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
}

QString WindowDriver::writeFile(const QString& name, const QByteArray& bytes) const {
    // In one step, since a job may still be reading an earlier file of this name.
    ridgemark::writeFile(folder.filePath(name), bytes);
    return folder.filePath(name);
}

void WindowDriver::drop(Role role, const QString& path) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&pane(role), &enter);
    QApplication::sendEvent(&pane(role), &release);
}

void WindowDriver::openPair() const {
    for (const Role role : roles) {
        drop(role, exampleFile(role));
    }
    waitForJobs();
}

void WindowDriver::compare() const {
    press(Qt::Key_Return, Qt::ControlModifier);
    waitForJobs();
}

void WindowDriver::waitForJobs() const {
    QVERIFY(QTest::qWaitFor([this] { return !workbench.jobs.busy(); }, 120'000));
    QTest::qWait(1); // Lets the layout settle.
}

void WindowDriver::activate() const {
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window->windowHandle(), key, modifiers);
}

void WindowDriver::press(const char* keys) const {
    const QKeyCombination combination = QKeySequence(QString(keys))[0];
    press(combination.key(), combination.keyboardModifiers());
}

void WindowDriver::enter(const QString& text) const {
    const QWidget* dialog = QApplication::activeModalWidget();
    if (dialog != nullptr) {
        QVERIFY(QTest::qWaitForWindowActive(dialog->windowHandle()));
    }
    QWidget* field = QApplication::focusWidget();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    activate();
    waitForJobs();
}

void WindowDriver::click(QWidget* widget) const {
    QTest::qWait(1); // Lets the layout settle.
    QVERIFY(isOnScreen(*widget));
    const QPoint inside(std::min(8, widget->width() / 2), widget->height() / 2);
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, widget->mapTo(window.get(), inside));
}

void WindowDriver::clickRow(const char* table, int row) const {
    auto* view = find<QAbstractItemView>(table);
    QVERIFY(isOnScreen(*view));
    view->scrollTo(view->model()->index(row, 0));
    const QPoint cell = view->visualRect(view->model()->index(row, 0)).center();
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, view->viewport()->mapTo(window.get(), cell));
}

void WindowDriver::toggleLayer(const QString& name) const {
    const QList<QCheckBox*> boxes = window->findChildren<QCheckBox*>();
    click(*std::ranges::find(boxes, name, &QCheckBox::text));
}

void WindowDriver::click(Point position, Role role, Qt::KeyboardModifiers modifiers) const {
    dragAlong({position}, role, Qt::LeftButton, modifiers);
}

void WindowDriver::hover(Point position, Role role) const {
    QTest::mouseMove(window->windowHandle(), inWindow(position, role));
}

void WindowDriver::drag(Point from, Point to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    dragAlong({from, (from + to) / 2, to}, Role::Questioned, button, modifiers);
}

void WindowDriver::dragAlong(const Polygon& path, Role role, Qt::MouseButton button,
                             Qt::KeyboardModifiers modifiers) const {
    QList<QPoint> places;
    for (const Point position : path) {
        places.push_back(inWindow(position, role));
    }
    QWindow* mouse = window->windowHandle();
    QTest::mouseMove(mouse, places.front());
    QTest::mousePress(mouse, button, modifiers, places.front());
    for (const QPoint place : places.mid(1)) {
        QTest::mouseEvent(QTest::MouseMove, mouse, Qt::NoButton, modifiers, place);
    }
    QTest::mouseRelease(mouse, button, modifiers, places.back());
}

QPoint WindowDriver::inWindow(Point position, Role role) const {
    return canvas(role).mapTo(window.get(), toQt(canvas(role).toPane()(position)).toPoint());
}

bool isOnScreen(const QWidget& widget) {
    return widget.isVisible() && widget.window()->rect().contains(widget.mapTo(widget.window(), QPoint()));
}

int pixelsOfColour(QWidget& widget, QColor colour) {
    const QImage image = widget.grab().toImage();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += static_cast<int>(std::abs(qRed(pixel) - colour.red()) + std::abs(qGreen(pixel) - colour.green()) +
                                          std::abs(qBlue(pixel) - colour.blue()) <
                                      60);
        }
    }
    return count;
}

} // namespace ridgemark::testing
