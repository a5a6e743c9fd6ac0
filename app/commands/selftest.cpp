#include "app/commands/commands.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/json.h"
#include "app/output/output_files.h"
#include "engine/io/language.h"
#include "engine/selftest/self_test.h"

#include <QJsonDocument>

#include <cmath>
#include <memory>

namespace ridgemark {
namespace {

struct SelfTestRequest {
    QString output;
    bool json = false;
    bool force = false;
};

QJsonObject recordJson(const SelfTestRecord& record) {
    const auto limit = [](double value) { return std::isinf(value) ? QJsonValue() : value; };
    QJsonArray checks;
    for (const CheckOutcome& outcome : record.outcomes) {
        QJsonObject check{{"check", outcome.check.key},
                          {"title", toJson(outcome.check.title)},
                          {"least", limit(outcome.check.limits.least)},
                          {"most", limit(outcome.check.limits.most)},
                          {"measured", outcome.measured ? *outcome.measured : QJsonValue()},
                          {"passed", outcome.passed()}};
        if (outcome.failure) {
            check["reason"] = toJson(*outcome.failure);
        }
        checks.append(check);
    }
    QJsonObject json{{"status", record.failures() == 0 ? "passed" : "failed"}, {"checks", checks}};
    for (const Circumstance& circumstance : record.circumstances) {
        json[circumstance.key] = circumstance.value;
    }
    return json;
}

int runSelfTestCommand(const SelfTestRequest& request) {
    if (request.json) {
        keepToEnglish();
    }
    const OutputFiles outputs({}, request.force);
    outputs.check(request.output);
    const SelfTestRecord record = runSelfTest(allChecks(), ProgressBar().progress());
    const QString text =
        request.json ? QString::fromUtf8(QJsonDocument(recordJson(record)).toJson().trimmed()) : textOf(record);
    printResult(text);
    if (!request.output.isEmpty()) {
        outputs.write(request.output, text.toUtf8() + '\n');
    }
    return record.failures() == 0 ? 0 : 1;
}

} // namespace

Command selfTestCommand() {
    const auto request = std::make_shared<SelfTestRequest>();
    return {.name = "selftest",
            .summary = Cli::tr("Check each stage and method against known answers"),
            .example = "ridgemark selftest -o selftest.txt",
            .options = {pathOption("-o,--output", "FILE", Cli::tr("Write the record to a file too"), request->output),
                        jsonOption(request->json), forceOption(request->force)},
            .run = [request] { return runSelfTestCommand(*request); }};
}

} // namespace ridgemark
