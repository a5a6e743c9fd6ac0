#pragma once

#include "ui/document/document.h"

namespace ridgemark {

/// Turns what the examiner does to one print as a whole into edits.
class PrintEditor {
public:
    PrintEditor(Document& document, PrintId print, Gesture gesture = noGesture)
        : document_(document), id_(print), gesture_(gesture) {}

    void setLabel(const QString& label) const;
    /// The scale belongs to the image, so every print that was taken from it gets it.
    void setScale(const Scale& scale) const;
    /// Empty for the whole image. A region that holds next to nothing of the image is ignored. One that lies
    /// elsewhere than a print that has been decided on makes a new print, so that no conclusion passes to another
    /// finger.
    void setRegion(const Polygon& region) const;
    void setAdjustments(const QString& text, const std::vector<Adjustment>& adjustments) const;

    /// Another print of the same image, with its scale and adjustments, and no marks.
    void addSibling(const Polygon& region = {}) const;
    void remove() const;

private:
    [[nodiscard]] const Print& current() const { return document_.print(id_).print; }
    void change(const QString& text, const Print& print) const;

    Document& document_;
    PrintId id_;
    Gesture gesture_;
};

} // namespace ridgemark
