#include "ui/report/pages.h"

#include <QCoreApplication>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <memory>

namespace ridgemark {
namespace {

constexpr int unitsPerInch = 120;
constexpr double sideMargin = 84;
constexpr double topMargin = 104;
constexpr double bottomMargin = 96;
constexpr double gutter = 16;
constexpr double rowPadding = 4;
constexpr double widestHeadingWord = 120;
constexpr QColor headingInk{24, 48, 84};
constexpr QColor quietInk{84, 88, 96};
constexpr QColor ruleInk{170, 175, 184};

QFont pageFont(int pixels, bool bold = false) {
    QFont font(QStringList{"Noto Sans", "DejaVu Sans"});
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Latin text goes without ligatures, so that a search of the PDF finds what was typed. Other scripts need shaping.
QFont fontFor(const QString& text, QFont font) {
    constexpr char16_t firstBeyondLatin = 0x300;
    if (std::ranges::all_of(text, [](QChar each) { return each.unicode() < firstBeyondLatin; })) {
        font.setStyleStrategy(QFont::PreferNoShaping);
    }
    return font;
}

void paintMargins(QPainter& painter, QSizeF paper, const QStringList& left, const QStringList& right) {
    painter.setFont(pageFont(12));
    const double width = paper.width() - 2 * sideMargin;
    const QRectF header(sideMargin, topMargin - 48, width, 24);
    const QRectF footer(sideMargin, paper.height() - bottomMargin + 20, width, 24);
    painter.setPen(QPen(ruleInk, 0.8));
    painter.drawLine(header.bottomLeft(), header.bottomRight());
    painter.drawLine(footer.topLeft(), footer.topRight());
    painter.setPen(quietInk);
    const QFontMetricsF metrics(painter.font(), painter.device());
    for (qsizetype index = 0; const QRectF& band : {header, footer}) {
        const double room = width - metrics.horizontalAdvance(right[index]) - gutter;
        painter.drawText(band, Qt::AlignVCenter, metrics.elidedText(left[index].simplified(), Qt::ElideRight, room));
        painter.drawText(band, Qt::AlignVCenter | Qt::AlignRight, right[index++]);
    }
}

} // namespace

struct Pages::Style {
    int pixels = 15;
    bool bold = false;
    QColor colour = Qt::black;

    [[nodiscard]] double lineHeight() const { return pixels * 1.42; }
};

struct Pages::Cell {
    QString text;
    Style style;
    double width = 0;
};

Pages::Pages(QPageSize::PageSizeId paper)
    : paper_(QPageSize(paper).size(QPageSize::Inch) * unitsPerInch), y_(topMargin) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setResolution(unitsPerInch);
    writer_.setPageSize(QPageSize(paper));
    writer_.setPageMargins({});
}

void Pages::title(const QString& text) {
    this->text(text, {30, true, headingInk}, 14);
}

void Pages::section(const QString& text) {
    y_ += need(260) || y_ == topMargin ? 0 : 16;
    this->text(text, {20, true, headingInk}, 3);
    rule(1.4);
    y_ += 10;
}

void Pages::heading(const QString& text, double room) {
    y_ += need(room + 40) ? 0 : 6;
    this->text(text, {16, true, headingInk}, 6);
}

void Pages::paragraph(const QString& text) {
    this->text(text, {}, 9);
}

void Pages::warning(const QString& text) {
    this->text(text, {15, true, QColor(170, 20, 20)}, 9);
}

void Pages::facts(const std::vector<QStringList>& rows) {
    constexpr double nameWidth = 190;
    for (const QStringList& each : rows) {
        row({{each[0], {14, false, quietInk}, nameWidth}, {each[1], {14}, width() - nameWidth + gutter}});
        y_ += rowPadding;
    }
    y_ += 10;
}

void Pages::table(const std::vector<Column>& columns, const std::vector<QStringList>& rows) {
    const Style headingStyle{13, true, headingInk};
    const std::vector<double> widths = columnWidths(columns, headingStyle);
    QStringList headings;
    for (const Column& column : columns) {
        headings.push_back(column.heading);
    }
    const auto cellsOf = [&](const QStringList& texts, const Style& style) {
        std::vector<Cell> cells;
        cells.reserve(columns.size());
        for (qsizetype index = 0; const double each : widths) {
            cells.push_back({texts.value(index++), style, each});
        }
        return cells;
    };
    const auto closeRow = [this](double weight) {
        y_ += rowPadding;
        rule(weight);
        y_ += rowPadding;
    };
    const auto head = [&] {
        row(cellsOf(headings, headingStyle));
        closeRow(1);
    };
    need(90);
    head();
    for (const QStringList& each : rows) {
        row(cellsOf(each, {13}), head);
        closeRow(0.4);
    }
    y_ += 10;
}

void Pages::pictures(const std::vector<Picture>& row) {
    const double side = pictureSide() * (row.size() == 1 ? 1.6 : 1);
    need(side + 60);
    std::vector<Cell> captions;
    for (double x = sideMargin; const Picture& picture : row) {
        place({x, y_, side, side}, picture.draw);
        captions.push_back({picture.caption, {13, false, quietInk}, side + gutter});
        x += side + gutter;
    }
    y_ += side + 5;
    this->row(captions);
    y_ += 12;
}

void Pages::strip(double height, const Drawing& draw) {
    need(height);
    place({sideMargin, y_, width(), height}, [draw](QPainter& painter, const QRectF& frame) {
        painter.setFont(pageFont(12));
        draw(painter, frame);
    });
    y_ += height + 10;
}

void Pages::plate(const QString& heading, QSizeF size, const Drawing& draw) {
    pages_.push_back({QPageLayout::Landscape});
    y_ = topMargin - 10;
    text(heading, {16, true, headingInk}, 0);
    const QRectF room(sideMargin, y_, paper_.height() - 2 * sideMargin, paper_.width() - bottomMargin + 12 - y_);
    place(room, [size, draw](QPainter& painter, const QRectF& frame) {
        const double scale = std::min(frame.width() / size.width(), frame.height() / size.height());
        painter.translate(frame.center());
        painter.scale(scale, scale);
        painter.translate(-size.width() / 2, -size.height() / 2);
        draw(painter, QRectF({}, size));
    });
    breakPage();
}

double Pages::pictureSide() const {
    return (width() - gutter) / 2;
}

QByteArray Pages::finish(const QString& documentTitle, const QString& header, const QString& footer,
                         const Progress& progress) {
    writer_.setTitle(documentTitle);
    writer_.setCreator("Ridgemark");
    QPainter painter(&writer_);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        progress.reach(static_cast<double>(index) / static_cast<double>(pages_.size()));
        const Page& page = pages_[index];
        if (index > 0) {
            writer_.setPageOrientation(page.orientation);
            writer_.newPage();
        }
        const QString number = QCoreApplication::translate("Report", "Page %1 of %2").arg(index + 1).arg(pages_.size());
        paintMargins(painter, page.orientation == QPageLayout::Portrait ? paper_ : paper_.transposed(),
                     {header, footer}, {documentTitle, number});
        for (const auto& part : page.parts) {
            painter.save();
            part(painter);
            painter.restore();
        }
    }
    painter.end();
    return buffer_.data();
}

double Pages::width() const {
    return paper_.width() - 2 * sideMargin;
}

double Pages::bottom() const {
    return paper_.height() - bottomMargin;
}

std::vector<double> Pages::columnWidths(const std::vector<Column>& columns, const Style& headingStyle) const {
    double shares = 0;
    for (const Column& column : columns) {
        shares += column.share;
    }
    std::vector<double> widths;
    double lent = 0;
    for (const Column& column : columns) {
        const double share = (width() + gutter) * column.share / shares;
        const QFontMetricsF metrics(fontFor(column.heading, pageFont(headingStyle.pixels, headingStyle.bold)),
                                    &writer_);
        // A translation's word may outgrow a narrow column. A wide one's heading can be users' text of any length.
        const double word = metrics.horizontalAdvance(column.heading.section(u' ', 0, 0)) + 1 + gutter;
        widths.push_back(std::max(share, std::min(word, widestHeadingWord)));
        lent += widths.back() - share;
    }
    *std::ranges::max_element(widths) -= lent;
    return widths;
}

bool Pages::need(double height) {
    if (y_ + height <= bottom()) {
        return false;
    }
    pages_.emplace_back();
    y_ = topMargin;
    return true;
}

void Pages::place(const QRectF& frame, const Drawing& draw) {
    pages_.back().parts.emplace_back([frame, draw](QPainter& painter) { draw(painter, frame); });
}

void Pages::rule(double weight) {
    place({sideMargin, y_, width(), 0}, [weight](QPainter& painter, const QRectF& line) {
        painter.setPen(QPen(weight < 1 ? ruleInk : headingInk, weight));
        painter.drawLine(line.topLeft(), line.topRight());
    });
}

void Pages::text(const QString& words, const Style& style, double after) {
    row({{words, style, width() + gutter}});
    y_ += after;
}

void Pages::row(const std::vector<Cell>& cells, const std::function<void()>& onNewPage) {
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    std::vector<std::shared_ptr<QTextLayout>> layouts;
    int lines = 0;
    for (const Cell& cell : cells) {
        const auto& layout = layouts.emplace_back(
            std::make_shared<QTextLayout>(QString(cell.text).replace(u'\n', QChar::LineSeparator),
                                          fontFor(cell.text, pageFont(cell.style.pixels, cell.style.bold)), &writer_));
        layout->setTextOption(option);
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(cell.width - gutter);
        }
        layout->endLayout();
        lines = std::max(lines, layout->lineCount());
    }
    constexpr int linesKeptTogether = 6;
    const double lineHeight = cells.front().style.lineHeight();
    for (int line = 0; line < lines; ++line) {
        if (need(lineHeight * (line == 0 ? std::min(lines, linesKeptTogether) : 1)) && onNewPage) {
            onNewPage();
        }
        double x = sideMargin;
        for (std::size_t index = 0; index < cells.size(); x += cells[index++].width) {
            if (line < layouts[index]->lineCount()) {
                place({x, y_, 0, 0},
                      [layout = layouts[index], line, style = cells[index].style](QPainter& painter, const QRectF& at) {
                          const QTextLine shown = layout->lineAt(line);
                          painter.setPen(style.colour);
                          shown.draw(&painter, at.topLeft() + QPointF(0, style.pixels * 1.07 - shown.ascent()));
                      });
            }
        }
        y_ += lineHeight;
    }
}

} // namespace ridgemark
