#include "engine/selftest/self_test.h"

#include "engine/casework/storage/ledger.h"
#include "engine/core/error.h"
#include "engine/core/version.h"
#include "engine/io/files.h"
#include "engine/io/message_text.h"
#include "engine/workflows/wording/aligned_table.h"

#include <QCoreApplication>
#include <QLocale>
#include <QSysInfo>

#include <hwy/targets.h>
#include <opencv2/core/utility.hpp>

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

struct SelfTestText {
    Q_DECLARE_TR_FUNCTIONS(SelfTestText)
};

std::vector<Circumstance> presentCircumstances() {
    const QDateTime now = QDateTime::currentDateTime();
    const QString program = QCoreApplication::applicationFilePath();
    const QString vectors = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
    return {{"time", {translatable("Engine", "Time")}, now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate)},
            {"version", {translatable("Engine", "Version")}, QString::fromUtf8(QByteArrayView(version()))},
            {"program", {translatable("Engine", "Program")}, program},
            {"program_sha256", {translatable("Engine", "Its SHA-256")}, sha256Of(*readFile(program))},
            {"computer", {translatable("Engine", "Computer")}, QSysInfo::machineHostName()},
            {"system",
             {translatable("Engine", "System")},
             QSysInfo::prettyProductName() + ", " + QSysInfo::kernelVersion()},
            {"processor", {translatable("Engine", "Processor")}, QSysInfo::currentCpuArchitecture() + ", " + vectors},
            {"libraries",
             {translatable("Engine", "Libraries")},
             QStringLiteral("Qt %1, OpenCV %2").arg(qVersion(), cv::getVersionString().c_str())}};
}

QString figureText(double value) {
    return QLocale().toString(value, 'g', 4);
}

QString limitsText(const Limits& limits) {
    if (limits.least == limits.most) {
        return figureText(limits.most);
    }
    if (std::isinf(limits.least)) {
        return "≤ " + figureText(limits.most);
    }
    return std::isinf(limits.most) ? "≥ " + figureText(limits.least)
                                   : figureText(limits.least) + " … " + figureText(limits.most);
}

} // namespace

bool CheckOutcome::passed() const {
    return measured && *measured >= check.limits.least && *measured <= check.limits.most;
}

std::size_t SelfTestRecord::failures() const {
    return std::ranges::count(outcomes, false, &CheckOutcome::passed);
}

std::vector<Check> allChecks() {
    std::vector<Check> checks;
    for (const std::vector<Check>& group : {fileChecks(), stageChecks(), methodChecks()}) {
        checks.insert(checks.end(), group.begin(), group.end());
    }
    return checks;
}

SelfTestRecord runSelfTest(const std::vector<Check>& checks, const Progress& progress) {
    SelfTestRecord record{presentCircumstances()};
    for (const Check& check : checks) {
        progress.reach(static_cast<double>(record.outcomes.size()) / static_cast<double>(checks.size()));
        CheckOutcome& outcome = record.outcomes.emplace_back(CheckOutcome{check});
        try {
            outcome.measured = check.measure();
        } catch (const Error& error) {
            outcome.failure = error.cause();
        } catch (const std::exception& error) {
            outcome.failure = Message{translatable("Engine", "The check gave no result (%1)."), {error.what()}};
        }
    }
    return record;
}

QString verdictOf(const SelfTestRecord& record) {
    if (record.failures() == 0) {
        return SelfTestText::tr("All %L1 checks passed.").arg(record.outcomes.size());
    }
    return SelfTestText::tr("Checks that failed: %L1 of %L2. Do not rely on this installation.")
        .arg(record.failures())
        .arg(record.outcomes.size());
}

QString textOf(const SelfTestRecord& record) {
    std::vector<QStringList> circumstances;
    circumstances.reserve(record.circumstances.size());
    for (const Circumstance& circumstance : record.circumstances) {
        circumstances.push_back({describe(circumstance.name), circumstance.value});
    }
    std::vector<QStringList> table{{SelfTestText::tr("Check"), SelfTestText::tr("Expected"),
                                    SelfTestText::tr("Measured"), SelfTestText::tr("Result")}};
    QStringList verdict{verdictOf(record)};
    for (const CheckOutcome& outcome : record.outcomes) {
        table.push_back({describe(outcome.check.title), limitsText(outcome.check.limits),
                         outcome.measured ? figureText(*outcome.measured) : QString(),
                         outcome.passed() ? SelfTestText::tr("passed") : SelfTestText::tr("FAILED")});
        if (outcome.failure) {
            verdict.append(describe(outcome.check.title) + ". " + describe(*outcome.failure));
        }
    }
    return QStringList{
        SelfTestText::tr("Ridgemark self-test record"),
        textTable(circumstances, Columns::AllLeft),
        textTable(table, Columns::AllLeft),
        verdict.join('\n'),
        SelfTestText::tr("The inputs are synthetic, so this shows that the installation works as built.\n"
                         "It does not validate the methods for casework."),
        SelfTestText::tr("Checked by, and date:") + ' ' + QString(40, '_')}
        .join("\n\n");
}

} // namespace ridgemark
