#include "ui/widgets/job_indicator.h"

#include "ui/actions/actions.h"
#include "ui/jobs/job_runner.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace ridgemark {

JobIndicator::JobIndicator(const JobRunner& jobs, const Actions& actions)
    : JobIndicator(jobs, actions.makeButton(Act::Cancel, Qt::ToolButtonTextOnly)) {}

JobIndicator::JobIndicator(JobRunner& jobs) : JobIndicator(jobs, new QToolButton) {
    auto* cancel = findChild<QToolButton*>();
    cancel->setText(QCoreApplication::translate("JobIndicator", "Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    connect(cancel, &QToolButton::clicked, &jobs, &JobRunner::cancelAll);
}

JobIndicator::JobIndicator(const JobRunner& jobs, QToolButton* cancel) {
    QLabel* title = makeLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    cancel->setFixedHeight(fontMetrics().height() + 6);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(bar);
    layout->addWidget(cancel);

    // Showing it costs the prints no room.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    auto* poll = new QTimer(this);
    poll->setInterval(80);
    const auto refresh = [this, &jobs, title, bar, poll] {
        title->setText(jobs.title());
        bar->setValue(qRound(jobs.progress() * bar->maximum()));
        setVisible(jobs.busy());
        if (jobs.busy()) {
            poll->start();
        } else {
            poll->stop();
        }
    };
    connect(poll, &QTimer::timeout, this, refresh);
    // Queued, because a progress bar paints the window at once.
    connect(&jobs, &JobRunner::changed, this, refresh, Qt::QueuedConnection);
}

} // namespace ridgemark
