#include "ui/document/mark_editor.h"

#include "engine/casework/pairs.h"
#include "engine/core/angles.h"

#include <algorithm>

namespace ridgemark {

void MarkEditor::addMinutia(PrintId print, Point position, MinutiaType type) const {
    if (document_.state(print).findings) {
        add(translatable("Engine", "Add Minutia"), print,
            {.position = position, .angle = flowAt(print, position).value_or(0), .type = type});
    }
}

void MarkEditor::placeSingularPoint(PrintId print, OtherMark::Kind kind, std::optional<MarkId> id,
                                    Point position) const {
    if (document_.state(print).findings) {
        const OtherMark mark{kind, id.value_or(document_.print(print).corrections.unusedId())};
        document_.push(kind == OtherMark::Kind::Core ? translatable("Engine", "Place Core")
                                                     : translatable("Engine", "Place Delta"),
                       {editOf(print, mark, position)}, gesture_);
        document_.select({.print = print, .other = mark});
    }
}

void MarkEditor::moveSelected(Point by) const {
    if (const SingularPoint* point = selectedSingularPoint()) {
        const Selection& selection = document_.selection();
        placeSingularPoint(selection.print, selection.other->kind, point->id, point->position + by);
    }
    changeSelected(translatable("Engine", "Move Minutia"), [by](Minutia minutia) {
        minutia.position += by;
        return minutia;
    });
}

void MarkEditor::aimSelectedAt(Point target, bool alongFlow) const {
    changeSelected(translatable("Engine", "Aim Minutia"), [&](Minutia minutia) {
        minutia.angle = angleOf(target - minutia.position);
        if (const std::optional<double> flow = flowAt(document_.selection().print, minutia.position);
            flow && alongFlow) {
            minutia.angle = wrapAngle(minutia.angle + turnBetween(minutia.angle, *flow, pi));
        }
        return minutia;
    });
}

void MarkEditor::turnSelected(double angle) const {
    changeSelected(translatable("Engine", "Aim Minutia"), [angle](Minutia minutia) {
        minutia.angle = wrapAngle(minutia.angle + angle);
        return minutia;
    });
}

void MarkEditor::retypeSelected() const {
    changeSelected(translatable("Engine", "Change Type"), [](Minutia minutia) {
        constexpr std::array next{MinutiaType::Ending, MinutiaType::Bifurcation, MinutiaType::Unknown};
        minutia.type = next.at(static_cast<std::size_t>(minutia.type));
        return minutia;
    });
}

void MarkEditor::gradeSelected(Confidence confidence) const {
    changeSelected(translatable("Engine", "Set Confidence"), [confidence](Minutia minutia) {
        minutia.confidence = confidence;
        return minutia;
    });
}

void MarkEditor::deleteSelected() const {
    if (selectedSingularPoint() != nullptr) {
        const Selection& selection = document_.selection();
        document_.push(selection.other->kind == OtherMark::Kind::Core ? translatable("Engine", "Delete Core")
                                                                      : translatable("Engine", "Delete Delta"),
                       {editOf(selection.print, *selection.other, std::nullopt)});
    }
    changeSelected(translatable("Engine", "Delete Minutia"), [](const Minutia&) { return std::nullopt; });
}

void MarkEditor::restoreSelected() const {
    const Selection selection = document_.selection();
    if (!selection.other || selection.other->kind != OtherMark::Kind::Rejected) {
        return;
    }
    for (const RejectedMinutia& rejected : document_.state(selection.print).findings->analysis.rejected) {
        if (rejected.minutia.id == selection.other->id) {
            Minutia restored = rejected.minutia;
            restored.quality = 1; // The examiner vouches for it.
            add(translatable("Engine", "Restore Minutia"), selection.print, restored);
        }
    }
}

void MarkEditor::add(const QString& text, PrintId print, Minutia minutia) const {
    const MarkId id = document_.print(print).corrections.unusedId();
    document_.push(text, {editOf(print, id, minutia)}, gesture_);
    document_.select({print, {id}});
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
            const std::optional<Minutia> wanted = change(minutia);
            if (!wanted) {
                std::ranges::copy(editsToUnpair(document_.casework(), selection.print, minutia.id),
                                  std::back_inserter(edits));
            }
            edits.push_back(editOf(selection.print, minutia.id, wanted));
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

Edit MarkEditor::editOf(PrintId print, OtherMark mark, std::optional<Point> place) const {
    const SingularKind kind = mark.kind == OtherMark::Kind::Core ? SingularKind::Core : SingularKind::Delta;
    const auto wanted = place ? std::optional(SingularPoint{.position = withinImage(print, *place)}) : std::nullopt;
    const Analysis& analysis = document_.state(print).findings->analysis;
    const Corrections& corrections = document_.print(print).corrections;
    return CorrectSingularPoint{
        print, kind, mark.id,
        singularCorrection(kind, analysis.marks, corrections, analysis.working.scale, mark.id, wanted)};
}

const SingularPoint* MarkEditor::selectedSingularPoint() const {
    const Selection& selection = document_.selection();
    if (!selection.other || selection.other->kind == OtherMark::Kind::Rejected ||
        !document_.state(selection.print).findings) {
        return nullptr;
    }
    const Marks& marks = document_.state(selection.print).marks;
    return findMark(selection.other->kind == OtherMark::Kind::Core ? marks.cores : marks.deltas, selection.other->id);
}

std::optional<double> MarkEditor::flowAt(PrintId print, Point position) const {
    const Analysis* analysis = document_.state(print).usableAnalysis();
    if (analysis == nullptr) {
        return std::nullopt;
    }
    const Affine& toWorking = analysis->working.fromOriginal;
    const Point place = toWorking(position);
    if (!cv::Rect({}, analysis->working.grey.size()).contains(place) || cellAt(analysis->ridges.area, place) == 0) {
        return std::nullopt;
    }
    return toWorking.inverse().mapAngle(cellAt(analysis->ridges.orientation, place));
}

Point MarkEditor::withinImage(PrintId print, Point position) const {
    const cv::Mat& pixels = document_.print(print).print.image->pixels;
    return {std::clamp(position.x, 0.0, pixels.cols - 1.0), std::clamp(position.y, 0.0, pixels.rows - 1.0)};
}

} // namespace ridgemark
