#pragma once

#include "engine/formats/minutiae/stored_marks.h"
#include "ui/jobs/job_runner.h"

#include <QStringList>

namespace ridgemark {

class PanePair;
struct Workbench;

/// A job whose failure is told in a box over the window.
[[nodiscard]] JobRequest jobThatExplains(const QString& key, const QString& title, PanePair& panes);

/// Each filter ends in "(*.extension)". The chosen one completes a name that has none.
void askWhereToSave(PanePair& panes, const QString& title, const QString& name, const QStringList& filters,
                    const std::function<void(const QString& path)>& onChosen);

/// Encodes and writes on a worker, and shows what the format could not hold. An open print's file is refused.
void saveInBackground(Workbench& workbench, PanePair& panes, const QString& path, std::function<EncodedFile()> encode);

} // namespace ridgemark
