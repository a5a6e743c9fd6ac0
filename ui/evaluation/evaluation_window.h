#pragma once

#include "engine/matching/match.h"
#include "engine/workflows/print_set.h"
#include "ui/jobs/job_runner.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace ridgemark {

class Notice;
class ResolutionField;

/// Two files of an evaluation, and how they were compared.
struct EvaluatedPair {
    QString questioned;
    QString known;
    std::optional<double> ppi;
    Method method = Method::Guided;
};

/// Measures a method on a folder of prints. Closing it only hides it.
class EvaluationWindow : public QWidget {
    Q_OBJECT

public:
    explicit EvaluationWindow(QWidget* parent = nullptr);

    [[nodiscard]] const JobRunner& jobs() const { return jobs_; }

signals:
    /// Open these side by side.
    void pairChosen(const ridgemark::EvaluatedPair& pair);

private:
    void evaluate();
    void evaluateMatcher(const JobRequest& request, Method method);
    void evaluateNetwork(const JobRequest& request);
    void showPage(QWidget* page);
    void showUnassessed(const PrintSet& set, const std::vector<std::optional<Message>>& reasons);

    QLineEdit* folder_;
    QComboBox* method_;
    QComboBox* protocol_;
    ResolutionField* ppi_;
    Notice* notice_;
    QVBoxLayout* layout_;
    QWidget* page_;
    JobRunner jobs_;
};

} // namespace ridgemark
