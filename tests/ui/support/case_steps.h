#pragma once

#include "tests/ui/support/window_driver.h"

// What an examiner does with a case, through the window.
namespace ridgemark::testing {

/// Waits for the jobs, and for every entry to be written.
void settleCase(WindowDriver& driver);
void answerWithPath(WindowDriver& driver, const char* keys, const QString& path);
void openCase(WindowDriver& driver, const QString& path);
/// Clicks the dialog's buttons that have these texts.
void choose(const WindowDriver& driver, const QStringList& texts);
/// In the dialog of the case's details.
void giveName(const WindowDriver& driver, const QString& name, const QString& button);

} // namespace ridgemark::testing
