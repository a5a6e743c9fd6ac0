#pragma once

#include "engine/workflows/compare_prints.h"
#include "ui/document/document.h"

namespace ridgemark {

/// One print as a run saw it.
struct RunInput {
    PrintId id{};
    Print print{};
    Marks marks{};

    bool operator==(const RunInput&) const = default;
};

/// A finished comparison, with all that went into it.
struct Run {
    RunInput questioned;
    RunInput known;
    Comparison comparison{};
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
    /// Whether the chosen method takes this minutia of the questioned print as a neuron.
    [[nodiscard]] bool isNeuron(const Minutia& minutia) const;

    [[nodiscard]] bool canCompare() const;
    /// Waits for any analysis that is under way.
    void compare();
    [[nodiscard]] bool comparing() const;

    /// Null unless there is a result for the two prints that are shown.
    [[nodiscard]] const std::shared_ptr<const Run>& run() const { return run_; }
    /// Marks, scale or options differ from the run's. Undoing the change makes the result current again.
    [[nodiscard]] bool stale() const;
    [[nodiscard]] const QString& problem() const { return problem_; }

signals:
    void changed();
    void runChanged();

private:
    using ShownPair = std::pair<std::optional<PrintId>, std::optional<PrintId>>;

    [[nodiscard]] RunInput input(Role role) const;
    void followDocument();
    void start();
    void setRun(std::shared_ptr<const Run> run, const QString& problem = {});

    Document& document_;
    JobRunner& jobs_;
    CompareOptions options_{.recordTrace = true};
    ShownPair pair_;
    std::shared_ptr<const Run> run_;
    QString problem_;
    bool waiting_ = false;
};

} // namespace ridgemark
