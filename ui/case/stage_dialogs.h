#pragma once

#include "engine/casework/examination/case.h"

#include <QCoreApplication>

class QWidget;

// The forms of an examination. Each records its answer in the document. One whose parent is a pane opens over that
// pane, and so leaves the other print in sight.
namespace ridgemark {

class Document;

struct Stages {
    Q_DECLARE_TR_FUNCTIONS(Stages)
};

void askForDetails(Document& document, QWidget* parent);
void askForNotes(Document& document, PrintId id, QWidget* parent);
/// The notes once more, and the value decision.
void askToFinishAnalysis(Document& document, PrintId id, QWidget* parent);
void askForConclusion(Document& document, PrintPair prints, QWidget* parent);

} // namespace ridgemark
