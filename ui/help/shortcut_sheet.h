#pragma once

#include <QDialog>

class QMenuBar;

namespace ridgemark {

/// Every gesture, and the key of every command in the menus, with a box to search them.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

} // namespace ridgemark
