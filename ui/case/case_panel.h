#pragma once

#include "ui/actions/action_table.h"

#include <QWidget>

class QLabel;

namespace ridgemark {

class Actions;
struct Workbench;

/// The five stages of an examination: where each stands for the prints that are shown, and its next step.
class CasePanel : public QWidget {
    Q_OBJECT

public:
    CasePanel(const Workbench& workbench, const Actions& actions);

private:
    QLabel* addStage(const char* name, const QString& title, const Actions& actions,
                     std::initializer_list<std::initializer_list<Act>> rows);
    void refresh();
    [[nodiscard]] QString intakeText() const;
    [[nodiscard]] QString analysisText() const;
    [[nodiscard]] QString comparisonText() const;
    [[nodiscard]] QString evaluationText() const;
    [[nodiscard]] QString verificationText() const;

    const Workbench& workbench_;
    QLabel* intake_;
    QLabel* analysis_;
    QLabel* comparison_;
    QLabel* evaluation_;
    QLabel* verification_;
};

} // namespace ridgemark
