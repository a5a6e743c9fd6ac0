#include "app/commands/commands.h"
#include "app/drawing.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/json.h"
#include "app/output/output_files.h"
#include "engine/casework/examination/wording.h"
#include "engine/casework/storage/stored_case.h"
#include "engine/core/error.h"
#include "engine/io/message_text.h"

#include <algorithm>
#include <memory>

namespace ridgemark {
namespace {

struct CaseRequest {
    bool report = false;
    QString path;
    QString output;
    QByteArray expectedHash;
    bool letter = false;
    bool json = false;
    bool force = false;
};

StoredCase checkedCase(const CaseRequest& request) {
    StoredCase stored = readCase(request.path, ProgressBar().progress());
    const QByteArray& expected = request.expectedHash;
    if (!expected.isEmpty() && std::ranges::count(stored.ledger.rows, expected, &LedgerRow::hash) == 0) {
        stored.alterations.push_back(
            {translatable("Engine", "No entry of the history has the hash %1."), {expected.toStdString()}});
    }
    return stored;
}

/// An altered case counts as a file that cannot be read.
int verifyCase(const CaseRequest& request) {
    const StoredCase stored = checkedCase(request);
    const bool intact = stored.alterations.empty();
    QStringList lines{intact ? Cli::tr("Intact: the originals and the history are as they were recorded.")
                             : Cli::tr("Altered: the case is not as it was recorded.")};
    QJsonArray originals;
    for (const auto& [id, print] : stored.held.casework.prints) {
        const QString name = printName(stored.held, id);
        const QString file = QString::fromStdString(print.print.image->file->path);
        const QString digest = QString::fromLatin1(stored.ledger.digests.at(print.print.image->file));
        originals.append(QJsonObject{{"print", name}, {"file", file}, {"sha256", digest}});
        lines.append(QStringList{name, digest, file}.join("  "));
    }
    const QString head = QString::fromLatin1(stored.ledger.head());
    lines.append(Cli::tr("Entries: %1. The last one's hash: %2").arg(stored.ledger.rows.size()).arg(head));
    QJsonArray alterations;
    for (const Message& alteration : stored.alterations) {
        alterations.append(toJson(alteration));
        printError(describe(Error(ErrorKind::File, alteration, request.path.toStdString())));
    }
    if (request.json) {
        printJson({{"status", intact ? "intact" : "altered"},
                   {"alterations", alterations},
                   {"originals", originals},
                   {"entries", qint64{std::ssize(stored.ledger.rows)}},
                   {"head", head}});
    } else {
        printResult(lines.join('\n'));
    }
    return intact ? 0 : 1;
}

int reportCase(const CaseRequest& request, const Drawing& drawing) {
    const OutputFiles outputs({request.path}, request.force);
    outputs.check(request.output);
    const StoredCase stored = checkedCase(request);
    for (const Message& alteration : stored.alterations) {
        printWarning(describe(alteration));
    }
    const QByteArray pdf = drawing.report(stored, request.letter, ProgressBar().progress());
    outputs.write(request.output, pdf);
    if (request.json) {
        printJson({{"file", request.output},
                   {"bytes", pdf.size()},
                   {"status", stored.alterations.empty() ? "intact" : "altered"}});
    }
    return 0;
}

int runCase(const CaseRequest& request, const Drawing* drawing) {
    if (request.report == request.output.isEmpty()) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "Use \"case verify CASE\" or \"case report CASE OUT.pdf\".")});
    }
    return request.report ? reportCase(request, *drawing) : verifyCase(request);
}

} // namespace

Command caseCommand(const Drawing* drawing) {
    const auto request = std::make_shared<CaseRequest>();
    Option action =
        choiceOption("ACTION", {}, {"verify", "report"}, [request](qsizetype index) { request->report = index == 1; });
    action.help = Cli::tr("Check the originals and the history, or write the report");
    action.required = true;
    const auto expect = [request](const QString& hash) {
        constexpr qsizetype hashDigits = 64;
        request->expectedHash = QByteArray::fromHex(hash.toLatin1()).toHex();
        if (request->expectedHash.size() != hashDigits) {
            refuseValue("--expect", hash, Cli::tr("a hash of 64 hexadecimal digits"));
        }
    };
    return {
        .name = "case",
        .summary = Cli::tr("Check a case, or write its report"),
        .example = "ridgemark case verify burglary.ridgecase\n  ridgemark case report burglary.ridgecase report.pdf",
        .options = {action,
                    requiredPath("CASE", Cli::tr("A .ridgecase file"), request->path),
                    pathOption("OUT.pdf", {}, Cli::tr("Where the report goes"), request->output),
                    {"--expect", "HASH", Cli::tr("A hash from an earlier report, which the history must hold"), expect},
                    paperOption(request->letter),
                    jsonOption(request->json),
                    forceOption(request->force)},
        .run = [request, drawing] { return runCase(*request, drawing); },
        .draws = [request] { return request->report; }};
}

} // namespace ridgemark
