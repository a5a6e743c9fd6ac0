#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace ridgemark {

class Actions;
class StepEditor;

/// The label and the list of adjustments of the print in the active pane. It carries out the adjusting actions.
class PrintPanel : public QWidget {
    Q_OBJECT

public:
    PrintPanel(Document& document, const Actions& actions);

    void setPrint(std::optional<PrintId> print);

signals:
    /// An action needs the panel to be seen.
    void wanted();

private:
    [[nodiscard]] QLayout* makeAddButtons(const Actions& actions);
    [[nodiscard]] QLayout* makeListButtons();
    /// Adds a step of this kind. If there is one, it selects it or, where there is nothing to set, removes it.
    void request(const Adjustment& step);
    void removeStep();
    void moveStep(int by);
    void commit(const QString& text, const std::vector<Adjustment>& steps, int row, Gesture gesture = noGesture);
    [[nodiscard]] std::vector<Adjustment> steps() const { return document_.print(*print_).print.adjustments; }
    void refresh();
    void showCurrentStep();

    Document& document_;
    std::optional<PrintId> print_;
    Gesture gesture_ = noGesture;
    QLabel* heading_;
    QLabel* encoding_;
    QLineEdit* label_;
    QListWidget* list_;
    StepEditor* editor_;
    QAction* invert_;
    QAction* mirror_;
    std::array<QToolButton*, 3> listButtons_{};
};

} // namespace ridgemark
