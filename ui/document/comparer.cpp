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

bool Comparer::isNeuron(const Minutia& minutia) const {
    return options_.method != Method::Classic || isClassicNeuron(minutia);
}

bool Comparer::canCompare() const {
    return std::ranges::all_of(roles, [this](Role role) {
        const std::optional<PrintId> id = document_.shown(role);
        return id && (document_.state(*id).findings || document_.analysing(*id));
    });
}

void Comparer::compare() {
    waiting_ = true;
    followDocument();
}

bool Comparer::comparing() const {
    return waiting_ || jobs_.running(compareKey);
}

bool Comparer::stale() const {
    return run_ && (run_->comparison.options != options_ || run_->questioned != input(Role::Questioned) ||
                    run_->known != input(Role::Known));
}

RunInput Comparer::input(Role role) const {
    const std::optional<PrintId> id = document_.shown(role);
    return id ? RunInput{*id, document_.print(*id).print, document_.state(*id).marks} : RunInput{};
}

void Comparer::followDocument() {
    if (const ShownPair pair{document_.shown(Role::Questioned), document_.shown(Role::Known)}; pair != pair_) {
        pair_ = pair;
        waiting_ = false;
        jobs_.drop(compareKey);
        setRun(nullptr);
    }
    waiting_ = waiting_ && canCompare();
    if (waiting_ && !document_.analysing(*pair_.first) && !document_.analysing(*pair_.second)) {
        waiting_ = false;
        start();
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
        [begun, options = options_, questioned = document_.state(begun.questioned.id).findings,
         known = document_.state(begun.known.id).findings](const Progress& progress) {
            auto done = std::make_shared<Run>(begun);
            done->comparison = comparePrints(questioned->analysis, begun.questioned.marks, known->analysis,
                                             begun.known.marks, options, progress);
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
    problem_ = problem;
    emit runChanged();
    emit changed();
}

} // namespace ridgemark
