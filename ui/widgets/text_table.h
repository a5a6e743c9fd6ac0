#pragma once

#include <QTableWidget>

namespace ridgemark {

/// Cells of plain text that cannot be edited.
class TextTable : public QTableWidget {
public:
    /// The first columns hold names, and take the spare width. The others hold numbers.
    explicit TextTable(const QString& name, int nameColumns = 1);

    /// The first row holds the headings.
    void setRows(const std::vector<QStringList>& rows);
    /// Just tall enough for its rows.
    void fitHeight();
    /// The table under its name.
    [[nodiscard]] QLayout* titled();

private:
    int nameColumns_;
};

} // namespace ridgemark
