#pragma once

#include "engine/core/geometry.h"

#include <QWidget>

#include <optional>

namespace ridgemark {

struct Workbench;

/// The two marks of the current pair, enlarged and turned alike, with the similarity of their ridges.
class PairInspector : public QWidget {
    Q_OBJECT

public:
    explicit PairInspector(const Workbench& workbench);

    struct Inspection {
        Affine toKnown; ///< Between original pixels.
        double similarity = 0;
    };

    /// Empty without a current pair on two prints that show ridges.
    [[nodiscard]] std::optional<Inspection> inspect() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Workbench& workbench_;
};

} // namespace ridgemark
