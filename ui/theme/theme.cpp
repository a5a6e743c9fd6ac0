#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>

#include <array>

namespace ridgemark {
namespace {

struct ThemeColour {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr auto themeColours = std::to_array<ThemeColour>({
    {QPalette::Window, 0x24272d, 0xf3f4f6},
    {QPalette::WindowText, 0xdfe2e7, 0x1e2228},
    {QPalette::Base, 0x1b1d22, 0xffffff},
    {QPalette::AlternateBase, 0x3a3426, 0xfdf3da}, // Behind notices.
    {QPalette::Text, 0xdfe2e7, 0x1e2228},
    {QPalette::PlaceholderText, 0x9aa1ac, 0x5c6470},
    {QPalette::Button, 0x30343c, 0xffffff},
    {QPalette::ButtonText, 0xdfe2e7, 0x1e2228},
    {QPalette::Light, 0x2b3d59, 0xdbe8fb},    // A chosen tool.
    {QPalette::Midlight, 0x383d46, 0xe2e5ea}, // Under the pointer.
    {QPalette::Mid, 0x3b4049, 0xcdd1d8},      // Lines.
    {QPalette::Dark, 0x141518, 0xd9dce1},     // Around a print.
    {QPalette::Shadow, 0x9aa1ac, 0x5c6470},   // Quiet text.
    {QPalette::Highlight, 0x3574d4, 0x2563c9},
    {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::Link, 0x6aa9ff, 0x2563c9},
    {QPalette::LinkVisited, 0xf0b03e, 0xa86400}, // The second accent: notices and the RMSE.
    {QPalette::ToolTipBase, 0x1b1d22, 0xffffff},
    {QPalette::ToolTipText, 0xdfe2e7, 0x1e2228},
});

QByteArray resourceBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QByteArray svg, QPalette::ColorRole colour) : svg_(std::move(svg)), colour_(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        const QColor colour = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::WindowText)
                                                      : palette.color(QPalette::Active, colour_);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(svg_, colour_); }

private:
    QByteArray svg_;
    QPalette::ColorRole colour_;
};

} // namespace

void applyTheme(Theme theme) {
    QPalette palette;
    for (const ThemeColour& colour : themeColours) {
        palette.setColor(colour.role, theme == Theme::Dark ? colour.dark : colour.light);
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, QRgb{theme == Theme::Dark ? 0x656b76U : 0xa2a8b2U});
    }
    qApp->setStyleSheet({}); // The sheet reads the palette only when it is set.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString::fromUtf8(resourceBytes(":/theme/workbench.qss")));
}

void setLook(QWidget* widget, const char* look) {
    if (widget->property("look") != QString(look)) {
        widget->setProperty("look", QString(look));
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QIcon themedIcon(const QString& name, QPalette::ColorRole colour) {
    return QIcon(new ThemedIconEngine(resourceBytes(":/icons/" + name + ".svg"), colour));
}

} // namespace ridgemark
