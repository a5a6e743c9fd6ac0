#pragma once

#include "engine/workflows/compare_prints.h"
#include "ui/document/document.h"
#include "ui/pictures/match_pictures.h"

namespace ridgemark {

/// One print as a run saw it.
struct RunInput {
    PrintId id{};
    Print print{};                   ///< Without its label.
    std::vector<Minutia> minutiae{}; ///< In the order of their identifiers, and without the examiner's confidence.

    bool operator==(const RunInput&) const = default;
};

/// A finished comparison, with all that went into it.
struct Run {
    RunInput questioned;
    RunInput known;
    Comparison comparison{};
    MatchPictures pictures{};
    double knownPixelsPerQuestioned = 1;
    std::optional<KnownTruth> truth{};         ///< When the known print was made from the questioned one.
    std::vector<std::optional<double>> rmse{}; ///< Against the truth after each step, in the known print's pixels.
};

/// Compares the two prints that are shown, and knows whether its last result still holds for them.
class Comparer : public QObject {
    Q_OBJECT

public:
    Comparer(Document& document, JobRunner& jobs);

    [[nodiscard]] const CompareOptions& options() const { return options_; }
    void setOptions(const CompareOptions& options);
    /// Whether the classic SOM is chosen, and takes this minutia of the questioned print as a neuron.
    [[nodiscard]] bool isClassicNeuron(const Minutia& minutia) const;

    [[nodiscard]] bool canCompare() const;
    /// Waits for any analysis that is under way.
    void compare(bool tryMirrored = false);
    [[nodiscard]] bool comparing() const;

    /// Null unless there is a result for the two prints that are shown.
    [[nodiscard]] const std::shared_ptr<const Run>& run() const { return run_; }
    /// Marks, pins, scale or options differ from the run's. Undoing the change makes the result current again.
    [[nodiscard]] bool stale() const;
    [[nodiscard]] const QString& problem() const { return problem_; }

signals:
    void changed();
    void runChanged();

private:
    [[nodiscard]] RunInput input(Role role) const;
    /// Only those of the chosen method, with the examiner's pinned pairs.
    [[nodiscard]] CompareOptions runOptions(bool tryMirrored) const;
    void followDocument();
    void start();
    /// Brings back the case's last run on the prints that are shown.
    void restore();
    /// Takes the kept run and its whole comparison, and adds what is needed to draw them.
    [[nodiscard]] std::function<std::shared_ptr<const Run>(const KeptRun&, Comparison)> runMaker() const;
    void setRun(std::shared_ptr<const Run> run, const QString& problem = {});

    Document& document_;
    JobRunner& jobs_;
    CompareOptions options_;
    std::optional<PrintPair> pair_;
    std::map<PrintPair, std::shared_ptr<const Run>> lastRuns_;
    std::shared_ptr<const Run> run_;
    QString problem_;
    bool waiting_ = false;
    bool restoreDue_ = false;
    bool tryMirrored_ = false;
};

} // namespace ridgemark
