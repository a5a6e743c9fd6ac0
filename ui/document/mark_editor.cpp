#include "ui/document/mark_editor.h"

#include "engine/core/angles.h"

#include <algorithm>

namespace ridgemark {

void MarkEditor::addMinutia(PrintId print, Point position, MinutiaType type) const {
    const auto& findings = document_.state(print).findings;
    if (!findings) {
        return;
    }
    Minutia minutia{.id = document_.print(print).corrections.unusedId(), .position = position, .type = type};
    const Analysis& analysis = findings->analysis;
    if (!analysis.ridges.orientation.empty()) {
        const Affine& toWorking = analysis.working.fromOriginal;
        minutia.angle = toWorking.inverse().mapAngle(cellAt(analysis.ridges.orientation, toWorking(position)));
    }
    document_.push(tr("Add Minutia"), {editOf(print, minutia.id, minutia)}, gesture_);
    document_.select({print, {minutia.id}});
}

void MarkEditor::placeCore(PrintId print, Point position) const {
    const PrintState& state = document_.state(print);
    if (!state.findings) {
        return;
    }
    const Analysis& analysis = state.findings->analysis;
    const Corrections& corrections = document_.print(print).corrections;
    const MarkId id = state.marks.cores.empty() ? corrections.unusedId() : state.marks.cores.front().id;
    const SingularPoint core{.position = withinImage(print, position)};
    document_.push(tr("Place Core"),
                   {CorrectSingularPoint{print, SingularKind::Core, id,
                                         singularCorrection(SingularKind::Core, analysis.marks, corrections,
                                                            analysis.working.scale, id, core)}},
                   gesture_);
}

void MarkEditor::moveSelected(Point by) const {
    changeSelected(tr("Move Minutia"), [by](Minutia minutia) {
        minutia.position += by;
        return minutia;
    });
}

void MarkEditor::aimSelectedAt(Point target) const {
    changeSelected(tr("Aim Minutia"), [target](Minutia minutia) {
        minutia.angle = angleOf(target - minutia.position);
        return minutia;
    });
}

void MarkEditor::turnSelected(double angle) const {
    changeSelected(tr("Aim Minutia"), [angle](Minutia minutia) {
        minutia.angle = wrapAngle(minutia.angle + angle);
        return minutia;
    });
}

void MarkEditor::retypeSelected() const {
    changeSelected(tr("Change Type"), [](Minutia minutia) {
        minutia.type = minutia.type == MinutiaType::Ending ? MinutiaType::Bifurcation : MinutiaType::Ending;
        return minutia;
    });
}

void MarkEditor::deleteSelected() const {
    changeSelected(tr("Delete Minutia"), [](const Minutia&) { return std::nullopt; });
}

void MarkEditor::changeSelected(const QString& text,
                                const std::function<std::optional<Minutia>(Minutia)>& change) const {
    const Selection& selection = document_.selection();
    if (selection.minutiae.empty() || !document_.state(selection.print).findings) {
        return;
    }
    std::vector<Edit> edits;
    for (const Minutia& minutia : document_.state(selection.print).marks.minutiae) {
        if (selection.minutiae.contains(minutia.id)) {
            edits.push_back(editOf(selection.print, minutia.id, change(minutia)));
        }
    }
    document_.push(text, std::move(edits), gesture_);
}

Edit MarkEditor::editOf(PrintId print, MarkId mark, std::optional<Minutia> wanted) const {
    if (wanted) {
        wanted->position = withinImage(print, wanted->position);
    }
    const Analysis& analysis = document_.state(print).findings->analysis;
    const Corrections& corrections = document_.print(print).corrections;
    return CorrectMinutia{print, mark,
                          minutiaCorrection(analysis.marks, corrections, analysis.working.scale, mark, wanted)};
}

Point MarkEditor::withinImage(PrintId print, Point position) const {
    const cv::Mat& pixels = document_.print(print).print.image->pixels;
    return {std::clamp(position.x, 0.0, pixels.cols - 1.0), std::clamp(position.y, 0.0, pixels.rows - 1.0)};
}

} // namespace ridgemark
