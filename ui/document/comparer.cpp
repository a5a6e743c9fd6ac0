#include "ui/document/comparer.h"

#include "engine/matching/classic/neurons.h"
#include "ui/jobs/job_runner.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr const char* compareKey = "compare";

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
    if (!id) {
        return {};
    }
    RunInput seen{*id, document_.print(*id).print, document_.state(*id).marks.minutiae};
    seen.print.label.clear();
    std::ranges::sort(seen.minutiae, {}, &Minutia::id);
    for (Minutia& minutia : seen.minutiae) {
        minutia.confidence = Confidence::Unstated;
    }
    return seen;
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
        jobs_.drop(compareKey);
        setRun(pair ? lastRuns_[*pair] : nullptr);
    }
    std::erase_if(lastRuns_, [&prints = document_.casework().prints](const auto& entry) {
        return !prints.contains(entry.first.questioned) || !prints.contains(entry.first.known);
    });
    if (waiting_ && !document_.analysing(pair_->questioned) && !document_.analysing(pair_->known)) {
        waiting_ = false;
        if (document_.analysed(pair_->questioned) && document_.analysed(pair_->known)) {
            start();
        }
    }
    emit changed();
}

void Comparer::start() {
    Run begun{input(Role::Questioned), input(Role::Known)};
    const std::optional<Derivation>& derivation = document_.print(begun.known.id).derivation;
    if (derivation && derivation->source == begun.questioned.id) {
        begun.truth.emplace(derivation->transform, begun.questioned.print.image->pixels.size());
    }
    jobs_.run(
        {compareKey, tr("Comparing"), [this](const QString& cause) { setRun(nullptr, cause); },
         [this] { emit changed(); }},
        [begun, options = runOptions(tryMirrored_), questioned = document_.state(begun.questioned.id).findings,
         known = document_.state(begun.known.id).findings](const Progress& progress) {
            auto done = std::make_shared<Run>(begun);
            done->comparison = comparePrints(questioned->analysis, {begun.questioned.minutiae}, known->analysis,
                                             {begun.known.minutiae}, options, progress);
            done->pictures =
                makeMatchPictures(done->comparison.match, questioned->analysis.working, known->analysis.working);
            done->knownPixelsPerQuestioned = known->analysis.working.scale.ppi / questioned->analysis.working.scale.ppi;
            if (done->truth && done->comparison.match.trace) {
                done->rmse = done->truth->rmseByStep(*done->comparison.match.trace);
            }
            return done;
        },
        [this](std::shared_ptr<const Run> done) { setRun(std::move(done)); });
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
