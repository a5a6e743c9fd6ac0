#include "engine/core/error.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measures.h"
#include "tests/benchmarks/sized_inputs.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

namespace ridgemark {
namespace {

/// As a whole process, under GNU time for its peak memory. A file that it must make afresh is removed first.
void timeCommand(const QString& name, const QStringList& arguments, const QString& made = {}) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const QStringList timed =
        QStringList{"-f", "\n%M", QCoreApplication::applicationDirPath() + "/ridgemark"} + arguments;
    QByteArray errors;
    const double milliseconds = medianMilliseconds([&] {
        if (!made.isEmpty()) {
            QFile::remove(made);
        }
        process.start("time", timed);
        const bool finished = process.waitForFinished(-1);
        errors = process.readAllStandardError().trimmed();
        if (!finished || process.exitCode() != 0) {
            throw Error(ErrorKind::Usage, {"%1 failed: %2", {name.toStdString(), errors.toStdString()}});
        }
    });
    reportFigure(QStringLiteral("%1 (%2 MB)").arg(name).arg(errors.split('\n').back().toLong() * 1024 / 1'000'000),
                 milliseconds, "ms");
}

} // namespace

void benchmarkCommands(const QStringList& /*arguments*/) {
    timeCommand("Start-up", {"--version"});
    for (const int size : {1, 10}) {
        const SizedInputs inputs(size);
        const QStringList compare{"compare", inputs.questioned(), inputs.known(), "--force"};
        timeCommand(inputs.label("extract"), {"extract", inputs.questioned()});
        timeCommand(inputs.label("convert"), {"convert", inputs.questioned(), inputs.path("copy.tif"), "--force"});
        timeCommand(inputs.label("compare"), compare);
        timeCommand(inputs.label("compare --chart"), compare + QStringList{"--chart", inputs.path("chart.png")});
        timeCommand(inputs.label("compare --report"), compare + QStringList{"--report", inputs.path("report.pdf")});

        const QString prints = inputs.writePrints();
        const QString gallery = inputs.path("prints.ridgegallery");
        for (const char* threads : {"1", "2"}) {
            timeCommand(inputs.label("enroll --threads ") + threads, {"enroll", gallery, prints, "--threads", threads},
                        gallery);
            timeCommand(inputs.label("evaluate --protocol fvc --threads ") + threads,
                        {"evaluate", prints, "--protocol", "fvc", "--threads", threads});
        }
        const QStringList search{"search", gallery, prints + "/0_3.png"};
        timeCommand(inputs.label("search"), search);
        timeCommand(inputs.label("search --method lvq, with training"), search + QStringList{"--method", "lvq"});
    }
}

} // namespace ridgemark
