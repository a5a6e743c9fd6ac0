#pragma once

#include "ui/document/mark_editor.h"
#include "ui/tools/picking.h"

namespace ridgemark {

class Pairing;

/// Selects, moves and aims marks. A drag from an empty place selects by a box or a lasso.
class SelectTool : public Tool {
public:
    explicit SelectTool(Document& document, bool lasso = false) : document_(document), lasso_(lasso) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event, bool dragged) override;
    void doubleClick(const ToolEvent& event) override;
    void paint(QPainter& painter, const Scene& scene, const Affine& toPane) const override;
    [[nodiscard]] Qt::CursorShape cursor(const ToolEvent& event) const override;

protected:
    [[nodiscard]] virtual Pick pick(const ToolEvent& event) const { return pickAt(event); }
    /// Returns what the drag that may follow has hold of.
    virtual Grip pressOnNothing(const ToolEvent& event);
    [[nodiscard]] virtual Qt::CursorShape cursorOnNothing() const { return lasso_ ? Qt::CrossCursor : Qt::ArrowCursor; }
    [[nodiscard]] MarkEditor editor() const { return MarkEditor(document_, gesture_); }
    [[nodiscard]] const Document& document() const { return document_; }

private:
    Document& document_;
    bool lasso_;
    Gesture gesture_ = noGesture;
    Grip grip_ = Grip::Nothing;
    Point last_;
    Polygon enclosure_;
};

/// Places a minutia where the button goes down and aims it where the drag ends. Existing ones can still be handled.
class MinutiaTool : public SelectTool {
public:
    MinutiaTool(Document& document, MinutiaType type) : SelectTool(document), type_(type) {}

protected:
    [[nodiscard]] Pick pick(const ToolEvent& event) const override;
    Grip pressOnNothing(const ToolEvent& event) override;
    [[nodiscard]] Qt::CursorShape cursorOnNothing() const override { return Qt::CrossCursor; }

private:
    MinutiaType type_;
};

/// Pairs a minutia with the one selected on the other print. Where there is no minutia, it marks one first.
class PairTool : public MinutiaTool {
public:
    PairTool(Document& document, Pairing& pairing) : MinutiaTool(document, MinutiaType::Unknown), pairing_(pairing) {}

    void press(const ToolEvent& event) override;
    void release(const ToolEvent& event, bool dragged) override;

private:
    Pairing& pairing_;
    Selection earlier_;
};

/// Adds a delta, or moves the first core, under the pointer. With Shift it adds a core.
class SingularPointTool : public SelectTool {
public:
    SingularPointTool(Document& document, OtherMark::Kind kind) : SelectTool(document), kind_(kind) {}

protected:
    [[nodiscard]] Pick pick(const ToolEvent& event) const override;
    Grip pressOnNothing(const ToolEvent& event) override;
    [[nodiscard]] Qt::CursorShape cursorOnNothing() const override { return Qt::CrossCursor; }

private:
    OtherMark::Kind kind_;
};

} // namespace ridgemark
