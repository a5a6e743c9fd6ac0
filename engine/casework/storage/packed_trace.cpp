#include "engine/casework/storage/packed_trace.h"

#include "engine/formats/byte_cursor.h"

#include <QByteArray>
#include <QtEndian>

#include <bit>

namespace ridgemark {
namespace {

// Format 1 stores these by number.
static_assert(static_cast<int>(NeuronStatus::Searching) == 1 && static_cast<int>(NeuronStatus::Settled) == 2 &&
              static_cast<int>(NeuronStatus::Failed) == 3);
static_assert(static_cast<int>(StepKind::Update) == 1 && static_cast<int>(StepKind::Seed) == 2 &&
              static_cast<int>(StepKind::Result) == 3);

template <typename Value>
using BitsOf = typename QIntegerForSizeof<Value>::Unsigned;

void expectSoundTrace(bool condition) {
    if (!condition) {
        refuse(translatable("Engine", "The stored steps of this run are damaged."));
    }
}

struct TracePacker {
    QByteArray bytes;

    template <typename Value>
    void number(const Value& value) {
        const auto bits = qToBigEndian(std::bit_cast<BitsOf<Value>>(value));
        bytes.append(reinterpret_cast<const char*>(&bits), sizeof bits);
    }
    template <typename Value>
    void maybe(const std::optional<Value>& value) {
        number(value.has_value());
        number(value.value_or(Value{}));
    }
    void count(const auto& list) { number(static_cast<std::uint32_t>(list.size())); }
};

struct TraceUnpacker {
    ByteCursor cursor;

    template <typename Value>
    void number(Value& value) {
        value = std::bit_cast<Value>(static_cast<BitsOf<Value>>(cursor.number(sizeof value)));
    }
    void number(bool& value) { value = cursor.u8() != 0; }
    template <typename Value>
    void maybe(std::optional<Value>& value) {
        const bool present = cursor.u8() != 0;
        const auto stored = static_cast<Value>(cursor.u32());
        value = present ? std::optional(stored) : std::nullopt;
    }
    void count(auto& list) {
        const std::uint32_t size = cursor.u32();
        expectSoundTrace(size <= cursor.remaining());
        list.resize(size);
    }
};

/// The layout, for both directions.
void walkTrace(auto& walker, auto& trace) {
    const auto numbers = [&](auto&... each) { (walker.number(each), ...); };
    auto& [neurons, steps, resultStep] = trace;
    walker.count(neurons);
    for (auto& [questioned, mark] : neurons) {
        numbers(questioned.x, questioned.y);
        walker.maybe(mark);
    }
    walker.count(steps);
    for (auto& [kind, winner, input, applied, radius, meanSimilarity, changes] : steps) {
        numbers(kind);
        walker.maybe(winner);
        numbers(input.x, input.y, applied, radius, meanSimilarity);
        walker.count(changes);
        for (auto& [neuron, state] : changes) {
            auto& [known, similarity, status] = state;
            numbers(neuron, known.x, known.y, similarity, status);
        }
    }
    static_assert(sizeof resultStep == 8);
    numbers(resultStep);
}

} // namespace

std::shared_ptr<const KeptRun> keepRun(PrintPair prints, MarkedPrint questioned, MarkedPrint known,
                                       Comparison comparison) {
    std::shared_ptr<const SourceFile> packed;
    if (comparison.match.trace) {
        TracePacker packer;
        walkTrace(packer, *comparison.match.trace);
        const QByteArray bytes = qCompress(packer.bytes, 1);
        packed = std::make_shared<const SourceFile>(SourceFile{"trace", {bytes.begin(), bytes.end()}});
        comparison.match.trace.reset();
    }
    return std::make_shared<const KeptRun>(
        KeptRun{prints, std::move(questioned), std::move(known), std::move(comparison), std::move(packed)});
}

Comparison wholeComparison(const KeptRun& run) {
    Comparison comparison = run.comparison;
    if (!run.trace) {
        return comparison;
    }
    const QByteArray bytes = qUncompress(run.trace->bytes.data(), std::ssize(run.trace->bytes));
    expectSoundTrace(!bytes.isEmpty());
    TraceUnpacker unpacker{ByteCursor(bytesOf({bytes.data(), static_cast<std::size_t>(bytes.size())}))};
    Trace& trace = comparison.match.trace.emplace();
    walkTrace(unpacker, trace);
    expectSoundTrace(trace.steps.empty() || trace.resultStep < trace.steps.size());
    for (const TraceStep& step : trace.steps) {
        expectSoundTrace(step.kind <= StepKind::Result && (!step.winner || *step.winner < trace.neurons.size()));
        for (const NeuronChange& change : step.changes) {
            expectSoundTrace(change.neuron < trace.neurons.size() && change.state.status <= NeuronStatus::Failed);
        }
    }
    return comparison;
}

} // namespace ridgemark
