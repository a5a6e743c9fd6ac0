#include "app/commands/commands.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/json.h"
#include "engine/io/language.h"
#include "engine/io/message_text.h"
#include "engine/workflows/enroll_prints.h"
#include "engine/workflows/wording/enrolment_text.h"

#include <memory>

namespace ridgemark {
namespace {

struct EnrollRequest {
    QString gallery;
    QStringList paths;
    EnrollOptions options;
    bool json = false;
};

int runEnroll(const EnrollRequest& request) {
    if (request.json) {
        keepToEnglish();
    }
    Gallery gallery(request.gallery, IfAbsent::Create);
    const Enrolment enrolment = enrollPrints(gallery, request.paths, request.options, ProgressBar().progress());
    for (const QString& line : remarksOn(enrolment)) {
        printWarning(line);
    }
    QJsonArray unassessed;
    for (const auto& [name, reason] : enrolment.cannotAssess) {
        unassessed.append(QJsonObject{{"file", name}, {"reason", toJson(reason)}});
    }
    QJsonArray unreadable;
    for (const Error& error : enrolment.unreadable) {
        printError(describe(error));
        unreadable.append(
            QJsonObject{{"file", QString::fromStdString(error.file())}, {"reason", toJson(error.cause())}});
    }
    if (request.json) {
        printJson({{"added", static_cast<qint64>(enrolment.added)},
                   {"already_enrolled", static_cast<qint64>(enrolment.alreadyEnrolled)},
                   {"prints", static_cast<qint64>(gallery.size())},
                   {"cannot_assess", unassessed},
                   {"unreadable", unreadable}});
    } else {
        printResult(summaryOf(enrolment) + ' ' + Cli::tr("In the gallery: %1.").arg(gallery.size()));
    }
    return enrolment.unreadable.empty() ? 0 : 1;
}

} // namespace

Command enrollCommand() {
    const auto request = std::make_shared<EnrollRequest>();
    return {.name = "enroll",
            .summary = Cli::tr("Add prints to a gallery, creating it if need be"),
            .example = "ridgemark enroll knowns.ridgegallery cards/",
            .options = {requiredPath("GALLERY", Cli::tr("A .ridgegallery file"), request->gallery),
                        requiredPaths("FILE_OR_DIR", Cli::tr("Images, ten-print transactions and folders of them"),
                                      request->paths),
                        {"--label", "TEXT",
                         Cli::tr("For all the prints (default: each file's name up to its last underscore)"),
                         [request](const QString& label) { request->options.label = label; }},
                        jsonOption(request->json),
                        threadsOption(request->options.threads),
                        ppiOption("--ppi", Cli::tr("The resolution of all the images"), request->options.ppi)},
            .run = [request] { return runEnroll(*request); }};
}

} // namespace ridgemark
