#pragma once

#include "engine/casework/casework.h"

#include <QFrame>

namespace ridgemark {

class Actions;

/// What a pane shows while it has no print.
class Invitation : public QFrame {
    Q_OBJECT

public:
    Invitation(Role role, const Actions& actions);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QAction* open_;
};

} // namespace ridgemark
