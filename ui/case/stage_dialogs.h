#pragma once

#include "engine/casework/examination/case.h"

class QWidget;

// The forms of an examination. Each records its answer in the document. One whose parent is a pane opens over that
// pane, and so leaves the other print in sight.
namespace ridgemark {

class Document;

void askForDetails(Document& document, QWidget* parent);
void askForNotes(Document& document, PrintId id, QWidget* parent);
/// The notes once more, and the value decision.
void askToFinishAnalysis(Document& document, PrintId id, QWidget* parent);
void askForConclusion(Document& document, PrintPair prints, QWidget* parent);

} // namespace ridgemark
