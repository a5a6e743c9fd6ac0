#include "ui/overlays/marker_sprites.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QPainter>

namespace ridgemark {
namespace {

constexpr double latticeMarkerSize = 0.3;

Marker estimateMarker(NeuronStatus status) {
    if (status == NeuronStatus::Settled) {
        return Marker::Settled;
    }
    return status == NeuronStatus::Failed ? Marker::Failed : Marker::Searching;
}

class FramePainter {
public:
    FramePainter(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible)
        : painter_(painter), sprites_(scene.sprites), frame_(*scene.frame), onKnown_(scene.role == Role::Known),
          toDevice_(toDevice), visible_(visible), size_(markerSize(scene, toDevice)) {}

    void paintEstimates() const {
        for (std::size_t neuron = 0; neuron < frame_.neurons.size(); ++neuron) {
            const bool onMark = frame_.neurons[neuron].mark.has_value();
            if (onKnown_ && onMark && frame_.truth) {
                paintTruth(neuron);
            }
            // On the questioned print a minutia already shows its neuron. The lattice shows how far the map has grown,
            // and at the result makes way for the pairs.
            if (isDrawn(neuron) && (onMark ? onKnown_ : frame_.step->kind != StepKind::Result)) {
                paintMarker(painter_, sprites_,
                            {.marker = estimateMarker(frame_.states[neuron].status),
                             .size = size_ * (onMark ? 1 : latticeMarkerSize)},
                            placeOf(neuron));
            }
        }
    }

    void paintWinner() const {
        if (!frame_.step->winner) {
            return;
        }
        const std::size_t winner = *frame_.step->winner;
        const QPointF input = toQt(toDevice_(frame_.step->input));
        const bool placed = !onKnown_ || frame_.states[winner].status != NeuronStatus::Idle;
        const QPointF at = placed ? placeOf(winner) : input;
        if (frame_.step->radius > 0) {
            const double scale = toDevice_.scale() * (onKnown_ ? frame_.knownPixelsPerQuestioned : 1);
            paintDashedCircle(painter_, at, frame_.step->radius * scale, ink::winner, visible_);
        }
        if (onKnown_) {
            paintEdgedLines(painter_, {{at, input}}, ink::winner, 1);
            paintMarker(painter_, {Marker::Input}, input);
        }
        paintMarker(painter_, {Marker::Winner}, at);
    }

    /// A neuron on a minutia has the same number on both prints.
    void paintNumbers() const {
        int number = 0;
        for (std::size_t neuron = 0; neuron < frame_.neurons.size(); ++neuron) {
            if (frame_.neurons[neuron].mark) {
                ++number;
                if (frame_.states[neuron].status == NeuronStatus::Settled && isDrawn(neuron)) {
                    paintLabel(painter_, placeOf(neuron) + QPointF(8, -6), QString::number(number), ink::estimate);
                }
            }
        }
    }

private:
    [[nodiscard]] QPointF placeOf(std::size_t neuron) const {
        return toQt(toDevice_(onKnown_ ? frame_.states[neuron].known : frame_.neurons[neuron].questioned));
    }

    [[nodiscard]] bool isDrawn(std::size_t neuron) const {
        return frame_.states[neuron].status != NeuronStatus::Idle && visible_.contains(placeOf(neuron));
    }

    void paintTruth(std::size_t neuron) const {
        const QPointF truth = toQt(toDevice_(frame_.truth->positionOf(frame_.neurons[neuron].questioned)));
        if (frame_.states[neuron].status != NeuronStatus::Idle) {
            paintEdgedLines(painter_, {{truth, placeOf(neuron)}}, ink::estimate, 0.8);
        }
        paintMarker(painter_, sprites_, {Marker::Truth}, truth);
    }

    QPainter& painter_;
    MarkerSprites* sprites_;
    const TraceFrame& frame_;
    bool onKnown_;
    Affine toDevice_;
    QRectF visible_;
    double size_;
};

} // namespace

void paintTraceFrame(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    const FramePainter frame(painter, scene, toDevice, visible);
    if (scene.shows(Layer::Estimates)) {
        frame.paintEstimates();
        frame.paintWinner();
    }
    if (scene.shows(Layer::Correspondences) && scene.frame->numbered) {
        frame.paintNumbers();
    }
}

} // namespace ridgemark
