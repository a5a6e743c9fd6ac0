#pragma once

#include <QWidget>

namespace ridgemark {

/// The manual in a window of its own: its pages, a search of them, and the one being read.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
};

} // namespace ridgemark
