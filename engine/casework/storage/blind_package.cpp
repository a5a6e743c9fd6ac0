#include "engine/casework/storage/blind_package.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "engine/casework/examination/wording.h"
#include "engine/casework/storage/case_file.h"
#include "engine/casework/storage/stored_case.h"
#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "engine/io/message_text.h"

#include <QFileInfo>
#include <QUuid>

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

/// Only the work on images that both cases hold. The rest stays in the package, which is kept whole.
Verification verificationOf(const Case& held, const Case& returned) {
    const Examination& examination = returned.examination;
    Verification verification{*examination.packageToken, examination.details.value_or(CaseDetails{}).examiner};
    for (const auto& [id, print] : returned.casework.prints) {
        const auto ours = std::ranges::find_if(held.casework.prints, [&theirs = print](const auto& each) {
            return each.second.role == theirs.role && ofOneImage(each.second.print, theirs.print);
        });
        if (ours == held.casework.prints.end()) {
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
    // A card goes once, since its copies would tell how many of its fingers the examiner chose.
    std::set<std::pair<const SourceImage*, std::string>> cards;
    for (const auto& [id, print] : held.casework.prints) {
        if (!print.derivation &&
            (print.role == Role::Questioned || cards.emplace(print.print.image.get(), notesOf(held, id).item).second)) {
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
