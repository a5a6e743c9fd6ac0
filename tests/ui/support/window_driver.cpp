#include "tests/ui/support/window_driver.h"

#include "ui/pictures/qt_geometry.h"

#include <QApplication>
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
    QFile file(folder.filePath(name));
    QTest::qVerify(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "written", "", __FILE__,
                   __LINE__);
    return file.fileName();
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

void WindowDriver::click(Point position) const {
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, onCanvas(position));
}

void WindowDriver::drag(Point from, Point to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    const QPoint start = onCanvas(from);
    const QPoint end = onCanvas(to);
    QTest::mousePress(&canvas(), button, modifiers, start);
    QTest::mouseMove(&canvas(), (start + end) / 2);
    QTest::mouseMove(&canvas(), end);
    QTest::mouseRelease(&canvas(), button, modifiers, end);
}

QPoint WindowDriver::onCanvas(Point position) const {
    return toQt(canvas().toPane()(position)).toPoint();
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
