#pragma once

#include "ui/document/case_keeper.h"
#include "ui/document/comparer.h"
#include "ui/document/intake.h"
#include "ui/document/pairing.h"
#include "ui/jobs/job_runner.h"
#include "ui/overlays/scene.h"
#include "ui/workbench/playback.h"
#include "ui/workbench/view_state.h"

namespace ridgemark {

/// Everything behind a window. It holds no widget, and outlives the window that shows it.
struct Workbench {
    Workbench();

    /// What to draw over the print in this role. It points into the workbench, so use it at once.
    [[nodiscard]] Scene scene(Role role) const;
    /// Null unless the last run laid one print on the other.
    [[nodiscard]] const MatchPictures* alignment() const;
    /// The place on this print that corresponds to the pointer on the other.
    [[nodiscard]] std::optional<Point> ghost(Role role) const;

    JobRunner jobs;
    Document document{jobs};
    Intake intake{document, jobs};
    Comparer comparer{document, jobs};
    Pairing pairing{document, comparer};
    CaseKeeper keeper{document, comparer, jobs};
    Playback playback;
    ViewState view;
};

} // namespace ridgemark
