#include "ui/document/comparer.h"

#include "engine/casework/storage/packed_trace.h"
#include "engine/matching/classic/neurons.h"
#include "ui/jobs/job_runner.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr const char* compareKey = "compare";
constexpr const char* restoreKey = "restore run";

RunInput runInput(PrintId id, const Print& print, const Marks& marks) {
    RunInput seen{id, print, marks.minutiae};
    seen.print.label.clear();
    std::ranges::sort(seen.minutiae, {}, &Minutia::id);
    for (Minutia& minutia : seen.minutiae) {
        minutia.confidence = Confidence::Unstated;
    }
    return seen;
}

} // namespace

Comparer::Comparer(Document& document, JobRunner& jobs) : document_(document), jobs_(jobs) {
    connect(&document, &Document::changed, this, &Comparer::followDocument);
}

void Comparer::setOptions(const CompareOptions& options) {
    options_ = options;
    emit changed();
}

bool Comparer::isClassicNeuron(const Minutia& minutia) const {
    return options_.method == Method::Classic && ridgemark::isClassicNeuron(minutia);
}

bool Comparer::canCompare() const {
    return document_.shownPair().has_value();
}

void Comparer::compare(bool tryMirrored) {
    if (!canCompare()) {
        return;
    }
    for (const Role role : roles) {
        if (const PrintId id = *document_.shown(role); !document_.analysed(id) && !document_.analysing(id)) {
            document_.analyse(id);
        }
    }
    tryMirrored_ = tryMirrored;
    waiting_ = true;
    followDocument();
}

bool Comparer::comparing() const {
    return waiting_ || jobs_.running(compareKey);
}

bool Comparer::stale() const {
    return run_ && (run_->comparison.options != runOptions(run_->comparison.options.guided.tryMirrored) ||
                    run_->questioned != input(Role::Questioned) || run_->known != input(Role::Known));
}

RunInput Comparer::input(Role role) const {
    const std::optional<PrintId> id = document_.shown(role);
    return id ? runInput(*id, document_.print(*id).print, document_.state(*id).marks) : RunInput{};
}

CompareOptions Comparer::runOptions(bool tryMirrored) const {
    CompareOptions used{.method = options_.method, .recordTrace = true};
    if (used.method == Method::Classic) {
        used.classic = options_.classic;
        return used;
    }
    used.guided.tryMirrored = tryMirrored;
    for (const auto& [key, decision] : document_.casework().pairs) {
        if (key.prints == pair_ && decision.pinned) {
            used.guided.pinned.push_back(key.marks());
        }
    }
    return used;
}

void Comparer::followDocument() {
    if (const std::optional<PrintPair> pair = document_.shownPair(); pair != pair_) {
        pair_ = pair;
        waiting_ = false;
        jobs_.drop(restoreKey);
        jobs_.drop(compareKey);
        setRun(pair ? lastRuns_[*pair] : nullptr);
        restoreDue_ = pair && !run_;
    }
    std::erase_if(lastRuns_, [&prints = document_.casework().prints](const auto& entry) {
        return !prints.contains(entry.first.questioned) || !prints.contains(entry.first.known);
    });
    if (restoreDue_ && document_.state(pair_->questioned).findings && document_.state(pair_->known).findings) {
        restoreDue_ = false;
        restore();
    }
    if (waiting_ && !document_.analysing(pair_->questioned) && !document_.analysing(pair_->known)) {
        waiting_ = false;
        if (document_.analysed(pair_->questioned) && document_.analysed(pair_->known)) {
            start();
        }
    }
    emit changed();
}

void Comparer::start() {
    const auto marked = [this](PrintId id) {
        const PrintState& state = document_.state(id);
        return MarkedPrint{document_.print(id).print, state.findings->analysis.working.scale, state.marks};
    };
    jobs_.drop(restoreKey);
    jobs_.run(
        {compareKey, tr("Comparing"), [this](const QString& cause) { setRun(nullptr, cause); },
         [this] { emit changed(); }},
        [begun = KeptRun{*pair_, marked(pair_->questioned), marked(pair_->known)}, options = runOptions(tryMirrored_),
         makeRun = runMaker(), marks = std::array{input(Role::Questioned).minutiae, input(Role::Known).minutiae},
         questioned = document_.state(pair_->questioned).findings,
         known = document_.state(pair_->known).findings](const Progress& progress) {
            const Comparison comparison =
                comparePrints(questioned->analysis, {marks[0]}, known->analysis, {marks[1]}, options, progress);
            return std::pair(keepRun(begun.prints, begun.questioned, begun.known, comparison),
                             makeRun(begun, comparison));
        },
        [this](const auto& done) {
            setRun(done.second);
            document_.record(translatable("Engine", "Compare"), {KeepRun{done.first}});
        });
}

void Comparer::restore() {
    if (const std::shared_ptr<const KeptRun> kept = latestRun(document_.held(), *pair_)) {
        jobs_.run(
            {restoreKey, tr("Reading the result"), [this](const QString& cause) { setRun(nullptr, cause); }},
            [kept, makeRun = runMaker()](const Progress&) { return makeRun(*kept, wholeComparison(*kept)); },
            [this](std::shared_ptr<const Run> done) { setRun(std::move(done)); });
    }
}

std::function<std::shared_ptr<const Run>(const KeptRun&, Comparison)> Comparer::runMaker() const {
    return [derivation = document_.print(pair_->known).derivation,
            questioned = document_.state(pair_->questioned).findings,
            known = document_.state(pair_->known).findings](const KeptRun& kept, Comparison comparison) {
        auto done = std::make_shared<Run>(
            Run{runInput(kept.prints.questioned, kept.questioned.print, kept.questioned.marks),
                runInput(kept.prints.known, kept.known.print, kept.known.marks), std::move(comparison)});
        const Match& match = done->comparison.match;
        done->pictures = makeMatchPictures(match, questioned->analysis.working, known->analysis.working);
        done->knownPixelsPerQuestioned = kept.known.scale.ppi / kept.questioned.scale.ppi;
        if (derivation && derivation->source == kept.prints.questioned) {
            done->truth.emplace(derivation->transform, kept.questioned.print.image->pixels.size());
            if (match.trace) {
                done->rmse = done->truth->rmseByStep(*match.trace);
            }
        }
        return done;
    };
}

void Comparer::setRun(std::shared_ptr<const Run> run, const QString& problem) {
    run_ = std::move(run);
    if (pair_) {
        lastRuns_[*pair_] = run_;
    }
    problem_ = problem;
    emit runChanged();
    emit changed();
}

} // namespace ridgemark
