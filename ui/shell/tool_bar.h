#pragma once

#include <QToolBar>

class QToolButton;

namespace ridgemark {

class Actions;

/// The commands that are used all day. The tools show their names when there is room.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<QToolButton*> tools_;
};

} // namespace ridgemark
