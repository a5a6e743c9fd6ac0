#pragma once

#include <QWidget>

namespace ridgemark {

class Actions;
class JobRunner;

/// The running job's name and progress, with Cancel. It is hidden while nothing runs.
class JobIndicator : public QWidget {
public:
    JobIndicator(const JobRunner& jobs, const Actions& actions);
};

} // namespace ridgemark
