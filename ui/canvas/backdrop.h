#pragma once

#include "ui/document/print_state.h"

#include <QImage>

namespace ridgemark {

/// A pane's base picture as it was last drawn, so that marking and stepping need not scale it again.
class Backdrop {
public:
    void paint(QPainter& painter, QSize pane, QColor surround, const PrintState& state, BaseLayer layer,
               const Affine& toPane);

private:
    struct Look {
        std::shared_ptr<const ImagePyramid> original{};
        std::shared_ptr<const AdjustedPicture> adjusted{};
        std::shared_ptr<const Findings> findings{};
        BaseLayer layer = BaseLayer::Original;
        Affine toPane{};
        QSize pixels{};
        QColor surround{};

        bool operator==(const Look&) const = default;
    };

    Look look_;
    QImage picture_;
};

} // namespace ridgemark
