#pragma once

#include <QWidget>

class QToolButton;

namespace ridgemark {

class Actions;
class JobRunner;

/// The running job's name and progress, with Cancel. It is hidden while nothing runs.
class JobIndicator : public QWidget {
public:
    JobIndicator(const JobRunner& jobs, const Actions& actions);
    /// For a window with jobs of its own, which Esc cancels.
    explicit JobIndicator(JobRunner& jobs);

private:
    JobIndicator(const JobRunner& jobs, QToolButton* cancel);
};

} // namespace ridgemark
