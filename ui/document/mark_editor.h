#pragma once

#include "ui/document/document.h"

#include <QCoreApplication>

namespace ridgemark {

/// Turns what the examiner does to marks into edits. Positions are in original pixels, and are kept within the image.
/// A print that has no findings yet takes no edits.
class MarkEditor {
    Q_DECLARE_TR_FUNCTIONS(MarkEditor)

public:
    explicit MarkEditor(Document& document, Gesture gesture = noGesture) : document_(document), gesture_(gesture) {}

    /// The new minutia points along the ridges, and is selected.
    void addMinutia(PrintId print, Point position, MinutiaType type) const;
    /// Moves the first core, or marks one.
    void placeCore(PrintId print, Point position) const;

    void moveSelected(Point by) const;
    void aimSelectedAt(Point target) const;
    void turnSelected(double angle) const;
    void retypeSelected() const;
    void deleteSelected() const;

private:
    void changeSelected(const QString& text, const std::function<std::optional<Minutia>(Minutia)>& change) const;
    [[nodiscard]] Edit editOf(PrintId print, MarkId mark, std::optional<Minutia> wanted) const;
    [[nodiscard]] Point withinImage(PrintId print, Point position) const;

    Document& document_;
    Gesture gesture_;
};

} // namespace ridgemark
