#pragma once

#include <QFrame>

class QLabel;

namespace ridgemark {

/// A message beside what it concerns. It takes no room while it has no text.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(bool dismissible = false);

    void setText(const QString& text);
    [[nodiscard]] QString text() const;

private:
    QLabel* label_;
};

} // namespace ridgemark
