#pragma once

#include "engine/workflows/identify_by_lvq.h"

#include <QWidget>

class QLabel;

namespace ridgemark {

class BlockView;
class CurvePlot;

/// How the LVQ network was trained, and the probe's blocks beside a candidate's codebook vector.
class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    NetworkPanel();

    /// The labels name the classes, once they are known.
    void showTraining(const std::vector<TrainingRound>& rounds, const QStringList& labels);
    /// Null for none.
    void showBlocks(const BlockComparison* blocks);

private:
    CurvePlot* rounds_;
    CurvePlot* units_;
    BlockView* probe_;
    BlockView* codebook_;
    QLabel* training_;
    QLabel* pose_;
};

} // namespace ridgemark
