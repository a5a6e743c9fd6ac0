#pragma once

#include <QWidget>

namespace ridgemark {

class ViewState;

/// Switches the overlays of both panes, and explains their markers.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(ViewState& view);
};

} // namespace ridgemark
