#pragma once

#include "engine/core/progress.h"

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>
#include <QStringList>

#include <functional>
#include <vector>

namespace ridgemark {

/// Lets plain text, tables and pictures flow down pages, and then writes them as a PDF. Lengths are in 120ths of an
/// inch.
class Pages {
public:
    using Drawing = std::function<void(QPainter& painter, const QRectF& frame)>;

    struct Column {
        QString heading;
        double share = 1; ///< Of the width, against the other columns' shares.
    };
    struct Picture {
        Drawing draw;
        QString caption;
    };

    explicit Pages(QPageSize::PageSizeId paper);

    void title(const QString& text);
    void section(const QString& text);
    /// It starts a new page unless this much room would be left below it.
    void heading(const QString& text, double room = 120);
    void paragraph(const QString& text);
    void warning(const QString& text);
    /// Each row is a name and a value.
    void facts(const std::vector<QStringList>& rows);
    /// Repeats its headings on each page.
    void table(const std::vector<Column>& columns, const std::vector<QStringList>& rows);
    /// Square frames: two to the page's width, or a larger one alone.
    void pictures(const std::vector<Picture>& row);
    /// A strip of the page's width.
    void strip(double height, const Drawing& draw);
    /// A landscape page of its own. The drawing is scaled from this size to fill it.
    void plate(const QString& heading, QSizeF size, const Drawing& draw);
    void breakPage() { y_ = bottom(); }

    [[nodiscard]] double pictureSide() const;

    /// The header and the footer go on every page, with its number.
    [[nodiscard]] QByteArray finish(const QString& documentTitle, const QString& header, const QString& footer,
                                    const Progress& progress);

private:
    struct Style;
    struct Cell;
    struct Page {
        QPageLayout::Orientation orientation = QPageLayout::Portrait;
        std::vector<std::function<void(QPainter&)>> parts{};
    };

    [[nodiscard]] double width() const;
    [[nodiscard]] double bottom() const;
    [[nodiscard]] std::vector<double> columnWidths(const std::vector<Column>& columns, const Style& headingStyle) const;
    /// Starts a page if this does not fit on the present one, and says whether it did.
    bool need(double height);
    void place(const QRectF& frame, const Drawing& draw);
    void rule(double weight);
    void text(const QString& words, const Style& style, double after);
    /// Cells side by side. A row that is too long for a page goes on to the next.
    void row(const std::vector<Cell>& cells, const std::function<void()>& onNewPage = {});

    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QSizeF paper_;
    std::vector<Page> pages_{1};
    double y_;
};

} // namespace ridgemark
