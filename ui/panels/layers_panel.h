#pragma once

#include <QWidget>

namespace ridgemark {

struct Workbench;

/// Switches the overlays of both panes, and explains their markers.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Workbench& workbench);
};

} // namespace ridgemark
