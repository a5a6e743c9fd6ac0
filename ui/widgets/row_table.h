#pragma once

#include <QTableView>

#include <functional>
#include <set>

namespace ridgemark {

/// A compact table whose cells are asked for only as they are drawn.
class RowTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        QString widest; ///< A sample that sets its width. With none, it takes the room that is left.
        bool numeric = false;
    };
    using CellText = std::function<QString(std::size_t row, int column)>;

    RowTable(const std::vector<Column>& columns, CellText text);

    /// Call it whenever the rows may have changed.
    void showRows(std::size_t count, const std::set<int>& selected);

signals:
    /// By the user.
    void rowsChosen(const std::set<int>& rows);

private:
    class Model;

    [[nodiscard]] std::set<int> selectedRows() const;

    Model* model_;
    bool showing_ = false;
};

} // namespace ridgemark
