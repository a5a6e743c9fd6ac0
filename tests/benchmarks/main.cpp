#include "engine/core/allocator.h"
#include "engine/core/error.h"
#include "engine/io/message_text.h"
#include "tests/benchmarks/benchmarks.h"

#include <QApplication>

#include <algorithm>
#include <array>
#include <cstdio>

namespace ridgemark {
namespace {

struct Benchmark {
    const char* name;
    const char* summary;
    void (*run)(const QStringList& arguments);
};

constexpr std::array benchmarks{
    Benchmark{"case", " Opening a case of 100 prints and 10,000 edits, and writing one more", benchmarkCaseOpening},
    Benchmark{"engine", "[FILE...]  Each format, stage and matcher at two sizes, and opening the FILEs",
              benchmarkEngine},
    Benchmark{"commands", " The commands as whole processes, at two sizes", benchmarkCommands},
    Benchmark{"search", "PRINTS GALLERY  What the index loses and costs in 10,000 prints, kept in GALLERY",
              benchmarkSearch},
    Benchmark{"window", " The window's work from opening prints to the report, at two sizes", benchmarkWindow},
    Benchmark{"workbench", "[FOLDER]  Frames, stalls and memory with a 45-megapixel photograph, kept in FOLDER",
              benchmarkWorkbench},
};

int runBenchmark(const QStringList& arguments) {
    const auto chosen =
        std::ranges::find_if(benchmarks, [&](const Benchmark& each) { return arguments.value(1) == each.name; });
    if (chosen == benchmarks.end()) {
        std::puts("Name a benchmark:");
        for (const Benchmark& each : benchmarks) {
            std::printf("  %s %s\n", each.name, each.summary);
        }
        return 2;
    }
    try {
        chosen->run(arguments.mid(2));
    } catch (const Error& error) {
        std::puts(qPrintable(describe(error)));
        return 1;
    }
    return 0;
}

} // namespace

void reportFigure(const QString& name, double value, const char* unit) {
    std::printf("%-56s %9.1f %s\n", qPrintable(name), value, unit);
    std::fflush(stdout);
}

} // namespace ridgemark

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    ridgemark::tuneAllocatorForImages();
    const QApplication application(argc, argv);
    return ridgemark::runBenchmark(QApplication::arguments());
}
