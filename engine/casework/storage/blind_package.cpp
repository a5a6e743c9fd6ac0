#include "engine/casework/storage/blind_package.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "engine/casework/storage/case_file.h"
#include "engine/casework/storage/stored_case.h"
#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "engine/io/message_text.h"

#include <QFileInfo>
#include <QUuid>

#include <opencv2/core.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

/// Names of files, folders and prints can give a conclusion away, so the verifier sees only "Q1" and the like.
Print blindPrint(const Print& print, const QString& name) {
    const SourceImage& image = *print.image;
    Print blind;
    constexpr int minutiaeRecord = 9;
    if (const Bytes& bytes = image.file->bytes;
        isAnsiNist(bytes) && std::ranges::count(ansiNistRecordTypes(bytes), minutiaeRecord) > 0) {
        // Somebody's marks are in the file itself, so only its pixels go.
        blind = makePrint(image.pixels, name + ".png", image.recordedPpi);
    } else {
        const QString suffix = QFileInfo(QString::fromStdString(image.file->path)).suffix();
        SourceImage renamed = image;
        renamed.file = std::make_shared<const SourceFile>(
            SourceFile{(suffix.isEmpty() ? name : name + u'.' + suffix).toStdString(), image.file->bytes});
        blind.image = std::make_shared<const SourceImage>(std::move(renamed));
    }
    blind.label = name.toStdString();
    blind.scale = print.scale;
    return blind;
}

bool showsTheSame(const CasePrint& a, const CasePrint& b) {
    const cv::Mat& first = a.print.image->pixels;
    const cv::Mat& second = b.print.image->pixels;
    return a.role == b.role && first.size() == second.size() && first.type() == second.type() &&
           cv::norm(first, second, cv::NORM_INF) == 0;
}

/// Only the work on prints that both cases hold. The rest stays in the package, which is kept whole.
Verification verificationOf(const Case& held, const Case& returned) {
    const Examination& examination = returned.examination;
    Verification verification{*examination.packageToken, examination.details.value_or(CaseDetails{}).examiner};
    for (const auto& [id, print] : returned.casework.prints) {
        const auto ours = held.casework.prints.find(id);
        if (ours == held.casework.prints.end() || !showsTheSame(ours->second, print)) {
            continue;
        }
        MarkedPrint& marked = verification.prints[id] = markedPrint(returned, id);
        marked.print.image = ours->second.print.image;
        if (const Snapshot* snapshot = snapshotOf(returned, id)) {
            (verification.analyses[id] = *snapshot).marked.print.image = marked.print.image;
        }
    }
    verification.pairs = returned.casework.pairs;
    std::erase_if(verification.pairs, [&](const auto& pair) { return !verification.covers(pair.first.prints); });
    for (const auto& conclusion : examination.conclusions) {
        if (verification.covers(conclusion.value.prints)) {
            verification.conclusions.push_back(conclusion.value);
        }
    }
    return verification;
}

} // namespace

Change writeBlindPackage(const Case& held, const QString& path) {
    const std::string token = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    CaseDetails details = held.examination.details.value_or(CaseDetails{});
    details.examiner.clear();
    std::vector<Change> changes{BeginPackage{token}, SetDetails{details}};
    for (const auto& [id, print] : held.casework.prints) {
        if (!print.derivation) {
            changes.emplace_back(PutPrint{id, CasePrint{print.role, blindPrint(print.print, printName(held, id))}});
            changes.emplace_back(SetNotes{id, {.item = notesOf(held, id).item}});
        }
    }
    Ledger ledger;
    ledger.append(nextEntry({}, {}, translatable("Engine", "Blind Package"), std::move(changes)));
    CaseFile::create(path, ledger);
    return SendPackage{token};
}

Change readVerification(const Case& held, const QString& path) {
    const StoredCase returned = readCase(path);
    return namingFile(path.toStdString(), [&]() -> Change {
        if (!returned.alterations.empty()) {
            refuse(translatable("Engine", "The package has been altered. %1"),
                   {describe(returned.alterations[0]).toStdString()});
        }
        const std::optional<std::string>& token = returned.held.examination.packageToken;
        if (!token || !held.examination.packagesSent.contains(*token)) {
            refuse(translatable("Engine", "This is not a blind package that was made from this case."));
        }
        Verification verification = verificationOf(held, returned.held);
        if (verification.analyses.empty()) {
            refuse(translatable("Engine", "The verifier has not yet finished an analysis in this package."));
        }
        verification.package = readFile(path);
        return ReceiveVerification{std::make_shared<const Verification>(std::move(verification))};
    });
}

} // namespace ridgemark
