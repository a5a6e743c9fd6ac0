#pragma once

#include "engine/evaluation/score_reference.h"

#include <QWidget>

namespace ridgemark {

/// A score as a line across the scores of different-finger and same-finger reference pairs.
class ScorePlot : public QWidget {
    Q_OBJECT

public:
    ScorePlot();

    /// It hides itself when there is no placement.
    void setScore(double score, const std::optional<ScorePlacement>& placement);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double score_ = 0;
    ScorePlacement placement_{};
};

} // namespace ridgemark
