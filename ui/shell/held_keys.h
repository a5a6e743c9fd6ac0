#pragma once

#include <QObject>

namespace ridgemark {

class ViewState;

/// Watches the keys that act for as long as they are held, wherever in the window the focus is.
class HeldKeys : public QObject {
public:
    HeldKeys(ViewState& view, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ViewState& view_;
};

} // namespace ridgemark
