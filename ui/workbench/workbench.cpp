#include "ui/workbench/workbench.h"

namespace ridgemark {

Workbench::Workbench() {
    QObject::connect(&document, &Document::emptied, &view,
                     [this] { view.set(&ViewSettings::measurement, std::nullopt); });
    QObject::connect(&comparer, &Comparer::runChanged, &playback, [this] {
        const std::shared_ptr<const Run>& run = comparer.run();
        const bool traced = run && run->comparison.match.trace;
        playback.setTrace(traced ? std::shared_ptr<const Trace>(run, &*run->comparison.match.trace) : nullptr);
    });
}

const MatchPictures* Workbench::alignment() const {
    const Run* run = comparer.run().get();
    return run != nullptr && run->pictures.questioned.toOther ? &run->pictures : nullptr;
}

} // namespace ridgemark
