#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;

namespace ridgemark {

class Actions;
class RowTable;

/// The minutiae of the print in the active pane, selected in step with the canvas.
class MinutiaePanel : public QWidget {
    Q_OBJECT

public:
    MinutiaePanel(Document& document, const Actions& actions);

    void setPrint(std::optional<PrintId> print);

signals:
    /// One minutia was chosen in the table. The position is in original pixels.
    void chosen(ridgemark::Point position);

private:
    void refresh();
    void select(const std::set<int>& rows);
    [[nodiscard]] QString cellText(std::size_t row, int column) const;

    Document& document_;
    std::optional<PrintId> print_;
    std::vector<Minutia> rows_;
    QLabel* summary_;
    RowTable* table_;
};

} // namespace ridgemark
