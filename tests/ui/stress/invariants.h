#pragma once

#include "tests/ui/support/window_driver.h"

// What must hold whatever the user has done. Each fails the test that calls it.
namespace ridgemark::testing {

/// Until the window, its gallery and its case have nothing left to do.
void comeToRest(WindowDriver& driver);
/// Presses the keys, types into the dialog that they open, and comes to rest.
void answerWith(WindowDriver& driver, const char* keys, const QString& text);

/// At any moment: the selection and the result are of the prints that are shown.
void verifyShown(const Workbench& workbench);
/// At rest: whatever is shown without a warning is what a fresh analysis and comparison give.
void verifyFresh(const Workbench& workbench);
/// At rest: the history gives the casework again, and the case's file, if there is one, holds that history intact.
void verifyRecorded(Workbench& workbench);

/// Remembers the casework from which the undo stack starts: that of the last case opened, analysis finished or
/// conclusion recorded.
class UndoWatch : public QObject {
public:
    explicit UndoWatch(Document& document);

    /// Undoes everything, and does it again.
    void verify();

private:
    Document& document_;
    Casework start_;
    bool cleared_ = false;
};

} // namespace ridgemark::testing
