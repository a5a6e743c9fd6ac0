#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "engine/inspection/ridge_count.h"
#include "ui/workbench/workbench.h"

#include <QCoreApplication>

// What each pane draws over its print, gathered from the parts of the workbench.
namespace ridgemark {
namespace {

/// Those that the examiner has not restored.
std::vector<Minutia> stillRejected(const Analysis& analysis, const Corrections& corrections) {
    std::vector<Minutia> minutiae;
    for (const RejectedMinutia& rejected : analysis.rejected) {
        const auto isThere = [&](const auto& entry) {
            const std::optional<Minutia>& mark = entry.second.corrected;
            return mark &&
                   analysis.working.scale.millimetres(distance(mark->position, rejected.minutia.position)) < 0.05;
        };
        if (std::ranges::none_of(corrections.minutiae, isThere)) {
            minutiae.push_back(rejected.minutia);
        }
    }
    return minutiae;
}

std::optional<PlacedBlocks> blocksOf(const Workbench& workbench, Role role) {
    const std::optional<PrintId> id = workbench.document.shown(role);
    const Analysis* analysis = id ? workbench.document.state(*id).usableAnalysis() : nullptr;
    if (analysis == nullptr) {
        return std::nullopt;
    }
    const std::vector<SingularPoint>& cores = workbench.document.state(*id).marks.cores;
    const Micropatterns& patterns = analysis->micropatterns;
    if (cores.empty() && !patterns.reference) {
        return std::nullopt;
    }
    const Affine& toWorking = analysis->working.fromOriginal;
    const Point centre = cores.empty() ? patterns.reference->position : toWorking(cores.front().position);
    return PlacedBlocks{blocksAround(patterns.image, centre, workbench.view.settings().grid), toWorking};
}

void addBlocks(Scene& scene, const Workbench& workbench) {
    scene.blocks = blocksOf(workbench, scene.role);
    scene.otherBlocks = blocksOf(workbench, oppositeOf(scene.role));
    const std::optional<PointerPlace>& pointer = workbench.view.pointer();
    const std::optional<PlacedBlocks>& under =
        pointer && pointer->role != scene.role ? scene.otherBlocks : scene.blocks;
    for (std::size_t index = 0; pointer && under && index < under->grid.blocks.size(); ++index) {
        if (under->grid.blocks[index].bounds.contains(under->fromOriginal(pointer->position))) {
            scene.hoveredBlock = index;
        }
    }
}

void addRun(Scene& scene, const Workbench& workbench) {
    const Run& run = *workbench.comparer.run();
    const Playback& playback = workbench.playback;
    scene.stale = workbench.comparer.stale();
    scene.frame = TraceFrame{.neurons = playback.trace()->neurons,
                             .states = playback.states(),
                             .step = &playback.trace()->steps.at(static_cast<std::size_t>(playback.step())),
                             .knownPixelsPerQuestioned = run.knownPixelsPerQuestioned,
                             .truth = run.truth,
                             .numbered = run.comparison.options.method == Method::Classic};
    if (scene.role == Role::Known && run.truth && scene.shows(Layer::Estimates)) {
        scene.layers.erase(Layer::Minutiae); // Red is the truth here, and must not mean two things.
    }
    if (playback.step() == playback.resultStep()) {
        const Match& match = run.comparison.match;
        scene.match = &inRole(run.pictures, scene.role);
        for (const MarkId id : scene.role == Role::Questioned ? match.unpairedQuestioned : match.unpairedKnown) {
            scene.contradicted.push_back(findMark(inRole(run, scene.role).minutiae, id)->position);
        }
    }
}

void addPairs(Scene& scene, const Pairing& pairing) {
    const PairRow* current = pairing.current();
    for (const PairRow& row : pairing.rows()) {
        const bool proposed = !row.decision && scene.match != nullptr && scene.shows(Layer::Correspondences);
        if (&row == current || proposed || (row.held() && scene.shows(Layer::Pairs))) {
            scene.pairs.push_back({inRole(row, scene.role).position, row.label(), row.held(),
                                   row.held() && row.decision->pinned, &row == current});
        }
    }
}

void addExamination(Scene& scene, const Workbench& workbench, PrintId id) {
    const Case& held = workbench.document.held();
    if (const std::optional<PrintPair> prints = workbench.document.shownPair(); prints && scene.shows(Layer::Pairs)) {
        for (const auto& [minutia, note] : unpairedMarks(held, *prints, scene.role, scene.marks)) {
            scene.pairs.push_back({minutia.position, describe(note), true});
        }
    }
    const Snapshot* snapshot = snapshotOf(held, id);
    if (snapshot == nullptr || !workbench.view.settings().changesShown) {
        return;
    }
    const auto addEarlier = [&](const Minutia& minutia, const QString& text) {
        scene.earlier.push_back(minutia);
        scene.pairs.push_back({minutia.position, text, true});
    };
    const ChangesSinceAnalysis changes = changesSince(*snapshot, scene.marks);
    for (const auto& [before, after] : changes.moved) {
        addEarlier(before, QCoreApplication::translate("Overlays", "Before"));
    }
    for (const Minutia& before : changes.deleted) {
        addEarlier(before, QCoreApplication::translate("Overlays", "Deleted"));
    }
}

MeasuredLine measuredLine(const Workbench& workbench, const Measurement& measurement) {
    MeasuredLine line{measurement.from, measurement.to};
    if (workbench.view.settings().tool == ToolKind::Calibrate) {
        return line;
    }
    line.scale = workbench.document.scale(measurement.print);
    if (const Analysis* analysis = workbench.document.state(measurement.print).usableAnalysis()) {
        const Affine& toWorking = analysis->working.fromOriginal;
        line.ridges = countRidges(analysis->ridges, toWorking(line.from), toWorking(line.to));
        std::ranges::transform(line.ridges->crossings, line.ridges->crossings.begin(), toWorking.inverse());
    }
    return line;
}

} // namespace

Scene Workbench::scene(Role role) const {
    const std::optional<PrintId> id = document.shown(role);
    const ViewSettings& settings = view.settings();
    if (!id || settings.marksHidden) {
        return {};
    }
    const PrintState& state = document.state(*id);
    Scene shown{
        .role = role, .layers = settings.layers, .region = document.print(*id).print.region, .marks = state.marks};
    if (const Analysis* analysis = state.usableAnalysis()) {
        shown.analysis = analysis;
        shown.pictures = &state.findings->pictures;
        if (shown.shows(Layer::Rejected)) {
            shown.rejected = stillRejected(*analysis, document.print(*id).corrections);
        }
    }
    if (document.selection().print == *id) {
        shown.selected = document.selection().minutiae;
        shown.selectedOther = document.selection().other;
    }
    for (const Minutia& minutia : state.marks.minutiae) {
        if (role == Role::Questioned && comparer.isClassicNeuron(minutia)) {
            shown.neurons.insert(minutia.id);
        }
    }
    if (shown.shows(Layer::CoreBlocks) || shown.shows(Layer::BlockDifferences)) {
        addBlocks(shown, *this);
    }
    if (playback.trace() != nullptr) {
        addRun(shown, *this);
    }
    addPairs(shown, pairing);
    addExamination(shown, *this, *id);
    if (settings.measurement && settings.measurement->print == *id) {
        shown.line = measuredLine(*this, *settings.measurement);
    }
    return shown;
}

std::optional<Point> Workbench::ghost(Role role) const {
    const std::optional<PointerPlace>& pointer = view.pointer();
    if (alignment() == nullptr || !view.settings().ghostCursor || !pointer || pointer->role == role) {
        return std::nullopt;
    }
    const Deformation& deformation = *inRole(*alignment(), pointer->role).toOther;
    return deformation.covers(pointer->position) ? std::optional(deformation(pointer->position)) : std::nullopt;
}

} // namespace ridgemark
