#pragma once

#include "ui/document/document.h"

namespace ridgemark {

/// Turns what the examiner does to marks into edits. Positions are in original pixels, and are kept within the image.
/// A print that has no findings yet takes no edits.
class MarkEditor {
public:
    explicit MarkEditor(Document& document, Gesture gesture = noGesture) : document_(document), gesture_(gesture) {}

    /// The new minutia points along the ridges, and is selected.
    void addMinutia(PrintId print, Point position, MinutiaType type) const;
    /// Moves the core or delta with this identifier or, given none, adds one. It is then selected.
    void placeSingularPoint(PrintId print, OtherMark::Kind kind, std::optional<MarkId> id, Point position) const;

    void moveSelected(Point by) const;
    /// Along the flow, it takes whichever of the ridges' two directions is nearer to the target.
    void aimSelectedAt(Point target, bool alongFlow) const;
    void turnSelected(double angle) const;
    /// From ending to bifurcation to unknown.
    void retypeSelected() const;
    void gradeSelected(Confidence confidence) const;
    void deleteSelected() const;
    /// Makes the selected rejected minutia one of the examiner's.
    void restoreSelected() const;

    /// The edit after which a minutia keeps its identifier in every analysis.
    [[nodiscard]] Edit anchoring(PrintId print, const Minutia& minutia) const {
        return editOf(print, minutia.id, minutia);
    }

private:
    void add(const QString& text, PrintId print, Minutia minutia) const;
    void changeSelected(const QString& text, const std::function<std::optional<Minutia>(Minutia)>& change) const;
    [[nodiscard]] Edit editOf(PrintId print, MarkId mark, std::optional<Minutia> wanted) const;
    [[nodiscard]] Edit editOf(PrintId print, OtherMark mark, std::optional<Point> place) const;
    /// The selected core or delta.
    [[nodiscard]] const SingularPoint* selectedSingularPoint() const;
    /// Empty off the ridge area.
    [[nodiscard]] std::optional<double> flowAt(PrintId print, Point position) const;
    [[nodiscard]] Point withinImage(PrintId print, Point position) const;

    Document& document_;
    Gesture gesture_;
};

} // namespace ridgemark
