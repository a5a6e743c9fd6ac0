#include "app/output/json.h"

#include "app/names.h"

namespace ridgemark {
namespace {

QJsonObject stepJson(const TraceStep& step) {
    QJsonArray changes;
    for (const NeuronChange& change : step.changes) {
        changes.append(QJsonObject{{"neuron", qint64{change.neuron}},
                                   {"b", toJson(change.state.known)},
                                   {"similarity", tidy(change.state.similarity)},
                                   {"status", keyOf(change.state.status)}});
    }
    return {{"kind", keyOf(step.kind)},
            {"winner", step.winner ? QJsonValue(qint64{*step.winner}) : QJsonValue()},
            {"input", step.winner ? QJsonValue(toJson(step.input)) : QJsonValue()},
            {"applied", step.applied},
            {"radius", tidy(step.radius)},
            {"mean_similarity", tidy(step.meanSimilarity)},
            {"changes", changes}};
}

QJsonArray meshJson(const std::vector<MeshNode>& mesh) {
    QJsonArray nodes;
    for (const MeshNode& node : mesh) {
        nodes.append(QJsonObject{{"a", toJson(node.questioned)},
                                 {"b", toJson(node.known)},
                                 {"similarity", tidy(node.similarity)},
                                 {"ridges", keyOf(node.agreement)}});
    }
    return nodes;
}

QJsonObject placementJson(const ScorePlacement& placement) {
    return {{"source", QString::fromStdString(placement.source)},
            {"different_finger_pairs", qint64{placement.differentFingers.pairs}},
            {"different_finger_as_high", qint64{placement.differentFingers.asExtreme}},
            {"same_finger_pairs", qint64{placement.sameFinger.pairs}},
            {"same_finger_as_low", qint64{placement.sameFinger.asExtreme}}};
}

} // namespace

QString toJson(const Message& message) {
    return QString::fromStdString(message.english());
}

QJsonObject toJson(const CompareOptions& options) {
    QJsonObject object{{"method", keyOf(options.method)}};
    if (options.method == Method::Classic) {
        const ClassicOptions& classic = options.classic;
        object["seed"] = static_cast<qint64>(classic.seed);
        object["parameters"] =
            QJsonObject{{"iterations", classic.iterations},      {"epoch_length", classic.epochLength},
                        {"learning_rate", classic.learningRate}, {"neighbourhood_decay", classic.neighbourhoodDecay},
                        {"input_width", classic.inputWidth},     {"patch_radius", classic.patchRadius}};
    }
    return object;
}

QJsonObject toJson(const Comparison& comparison) {
    QJsonArray pairs;
    for (const Correspondence& pair : comparison.match.pairs) {
        pairs.append(QJsonObject{{"a", toJson(pair.questioned)},
                                 {"b", toJson(pair.known)},
                                 {"similarity", tidy(pair.similarity)},
                                 {"settled", pair.settled}});
    }
    QJsonArray warnings;
    for (const Message& warning : comparison.warnings) {
        warnings.append(toJson(warning));
    }
    const QJsonObject outcome = comparison.cannotAssess
                                    ? QJsonObject{{"status", "cannot_assess"},
                                                  {"reason", toJson(*comparison.cannotAssess)},
                                                  {"score", QJsonValue()}}
                                    : QJsonObject{{"status", "compared"}, {"score", comparison.match.score}};
    const Match& match = comparison.match;
    return merged(
        merged(outcome, toJson(comparison.options)),
        {{"pairs", pairs},
         {"warnings", warnings},
         {"overlap_mm2", tidy(match.overlapSquareMillimetres)},
         {"mirrored", match.mirrored},
         {"opposite_polarity", match.oppositePolarity},
         {"mesh", meshJson(match.mesh)},
         {"reference", comparison.placement ? QJsonValue(placementJson(*comparison.placement)) : QJsonValue()}});
}

QJsonObject toJson(const Trace& trace) {
    QJsonArray neurons;
    for (const TraceNeuron& neuron : trace.neurons) {
        neurons.append(toJson(neuron.questioned));
    }
    QJsonArray steps;
    for (const TraceStep& step : trace.steps) {
        steps.append(stepJson(step));
    }
    return {{"neurons", neurons}, {"steps", steps}, {"result_step", static_cast<qint64>(trace.resultStep)}};
}

QJsonObject toJson(const Print& print, const Scale& scale) {
    return {{"file", QString::fromStdString(print.image->file->path)},
            {"width", print.image->pixels.cols},
            {"height", print.image->pixels.rows},
            {"ppi", tidy(scale.ppi)},
            {"ppi_source", keyOf(scale.source)}};
}

QJsonObject merged(QJsonObject object, const QJsonObject& more) {
    for (auto field = more.begin(); field != more.end(); ++field) {
        object.insert(field.key(), field.value());
    }
    return object;
}

} // namespace ridgemark
