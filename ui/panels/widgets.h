#pragma once

#include "ui/actions/action_table.h"

#include <QComboBox>
#include <QFrame>

class QBoxLayout;
class QLabel;

// Small parts that the panels share.
namespace ridgemark {

class Actions;

/// Its text is never read as markup.
[[nodiscard]] QLabel* makeLabel(const QString& text = {}, const char* look = "");
/// As makeLabel, and wrapped.
[[nodiscard]] QLabel* makeParagraph(const QString& text = {}, const char* look = "");

/// Outlined buttons that share the width.
[[nodiscard]] QBoxLayout* makeButtonRow(const Actions& actions, std::initializer_list<Act> acts);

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

/// Takes whatever width there is, and shortens its text in the middle to fit.
class ElidingComboBox : public QComboBox {
public:
    ElidingComboBox();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ridgemark
