#include "ui/document/print_editor.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/pairs.h"
#include "ui/pictures/qt_geometry.h"

namespace ridgemark {

void PrintEditor::setLabel(const QString& label) const {
    Print print = current();
    print.label = label.toStdString();
    change(translatable("Engine", "Label Print"), print);
}

void PrintEditor::setScale(const Scale& scale) const {
    std::vector<Edit> edits;
    for (const auto& [id, each] : document_.casework().prints) {
        if (each.print.image == current().image) {
            Print print = each.print;
            print.scale = scale;
            edits.emplace_back(ChangePrint{id, print});
        }
    }
    document_.push(scale.source == ScaleSource::Measured ? translatable("Engine", "Calibrate")
                                                         : translatable("Engine", "Set Resolution"),
                   std::move(edits));
}

void PrintEditor::setRegion(const Polygon& region) const {
    constexpr double leastSide = 8;
    Print print = current();
    const QRectF held = toQt(region).intersected(boundsOf(print.image->pixels.size())).boundingRect();
    if (region.empty() || std::min(held.width(), held.height()) >= leastSide) {
        print.region = region;
        if (leavesDecidedPlace(document_.held(), id_, region)) {
            addSibling(region);
            return;
        }
        change(region.empty() ? translatable("Engine", "Clear Region") : translatable("Engine", "Set Region"), print);
    }
}

void PrintEditor::setAdjustments(const QString& text, const std::vector<Adjustment>& adjustments) const {
    Print print = current();
    print.adjustments = adjustments;
    change(text, print);
}

void PrintEditor::addSibling(const Polygon& region) const {
    Print print = current();
    const auto siblings = std::ranges::count_if(
        document_.casework().prints, [&](const auto& entry) { return entry.second.print.image == print.image; });
    print.label = '#' + std::to_string(siblings + 1);
    print.region = region;
    document_.push(translatable("Engine", "New Print"),
                   {PutPrint{document_.newPrintId(), CasePrint{document_.print(id_).role, print}}});
}

void PrintEditor::remove() const {
    std::vector<Edit> edits = editsToUnpair(document_.casework(), id_);
    edits.emplace_back(PutPrint{id_, std::nullopt});
    document_.push(translatable("Engine", "Remove Print"), std::move(edits));
}

void PrintEditor::change(const QString& text, const Print& print) const {
    if (print != current()) {
        document_.push(text, {ChangePrint{id_, print}}, gesture_);
    }
}

} // namespace ridgemark
