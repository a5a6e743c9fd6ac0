#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "engine/workflows/wording/encoding_text.h"
#include "ui/document/print_text.h"
#include "ui/report/figures.h"
#include "ui/report/pages.h"
#include "ui/report/sections.h"

#include <QPainter>

namespace ridgemark {
namespace {

QString imageText(const SourceImage& image) {
    const ImageEncoding& encoding = image.encoding;
    const QStringList parts{QString::fromStdString(encoding.format),
                            Report::tr("%1 × %2 pixels").arg(image.pixels.cols).arg(image.pixels.rows),
                            Report::tr("%1 bits a sample").arg(encoding.bitsPerSample), compressionText(encoding),
                            Report::tr("%L1 bytes").arg(image.file->bytes.size())};
    return parts.join(", ");
}

void addPrint(Pages& pages, const StoredCase& stored, PrintId id, const CasePrint& print) {
    const MarkedPrint marked = markedPrint(stored.held, id);
    const PrintNotes notes = notesOf(stored.held, id);
    QStringList adjustments;
    for (const Adjustment& adjustment : print.print.adjustments) {
        adjustments.push_back(adjustmentText(adjustment));
    }
    std::vector<QStringList> facts{
        {Report::tr("Original"), displayName(print.print)},
        {Report::tr("SHA-256"), QString::fromLatin1(stored.ledger.digests.at(print.print.image->file))},
        {Report::tr("Image"), imageText(*print.print.image)},
        {Report::tr("Scale"), scaleText(marked.scale)},
        {Report::tr("Adjustments"), adjustments.empty() ? Report::tr("None") : adjustments.join("; ")}};
    for (const auto& [name, text] : noteFields()) {
        // The notes of a finished analysis are in its own section, unless they were changed afterwards.
        const Snapshot* snapshot = snapshotOf(stored.held, id);
        const bool elsewhere = snapshot != nullptr && text != &PrintNotes::item && snapshot->notes.*text == notes.*text;
        if (!(notes.*text).empty() && !elsewhere) {
            facts.push_back({name, QString::fromStdString(notes.*text)});
        }
    }
    if (print.derivation) {
        facts.push_back({Report::tr("Origin"), Report::tr("Made by the program from %1. It is not evidence.")
                                                   .arg(printName(stored.held, print.derivation->source))});
    }
    pages.heading((print.role == Role::Questioned ? Report::tr("%1: Questioned print") : Report::tr("%1: Known print"))
                      .arg(printName(stored.held, id)),
                  pages.pictureSide() + 180);
    pages.facts(facts);
    std::vector<Pages::Picture> pictures{
        {[marked](QPainter& painter, const QRectF& frame) { paintOriginal(painter, frame, marked); },
         (print.print.region.empty() ? Report::tr("%1, original")
                                     : Report::tr("%1, original, with the region outlined"))
             .arg(printName(stored.held, id))}};
    if (!adjustments.empty() || !print.print.region.empty()) {
        pictures.push_back({[marked](QPainter& painter, const QRectF& frame) { paintAdjusted(painter, frame, marked); },
                            (adjustments.empty() ? Report::tr("%1, the region") : Report::tr("%1, adjusted"))
                                .arg(printName(stored.held, id))});
    }
    pages.pictures(pictures);
}

} // namespace

void addPrints(Pages& pages, const StoredCase& stored) {
    if (!stored.held.casework.prints.empty()) {
        pages.breakPage();
        pages.section(Report::tr("Prints"));
    }
    for (const Role role : roles) {
        for (const auto& [id, print] : stored.held.casework.prints) {
            if (print.role == role) {
                addPrint(pages, stored, id, print);
            }
        }
    }
}

} // namespace ridgemark
