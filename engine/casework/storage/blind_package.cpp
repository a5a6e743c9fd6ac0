#include "engine/casework/storage/blind_package.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "engine/casework/print_place.h"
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

bool ofOneFile(const Print& a, const Print& b) {
    return a.image->file == b.image->file || a.image->file->bytes == b.image->file->bytes;
}

/// What the verifier gets of one questioned print, or of one known file.
struct Exhibit {
    Role role;
    std::vector<Print> prints; ///< The examiner's.
    std::string item;
};

/// A card goes once, since its copies would tell which of its fingers the examiner chose, and how many.
std::vector<Exhibit> exhibitsOf(const Case& held) {
    std::vector<Exhibit> exhibits;
    for (const auto& [id, each] : held.casework.prints) {
        if (each.derivation) {
            continue;
        }
        auto exhibit = std::ranges::find_if(exhibits, [&print = each](const Exhibit& earlier) {
            return print.role == Role::Known && earlier.role == Role::Known &&
                   ofOneFile(earlier.prints[0], print.print);
        });
        if (exhibit == exhibits.end()) {
            exhibit = exhibits.insert(exhibit, {each.role, {}, {}});
        }
        exhibit->prints.push_back(each.print);
        if (exhibit->item.empty()) {
            exhibit->item = notesOf(held, id).item;
        }
    }
    return exhibits;
}

/// Every finger of a ten-print file goes, and none stands out by having a scale.
std::vector<Print> imagesOf(const Exhibit& exhibit) {
    const Print& first = exhibit.prints.front();
    if (exhibit.role == Role::Questioned) {
        return {{.image = first.image, .scale = first.scale}};
    }
    std::vector<Print> images;
    const auto count = static_cast<int>(listImages(*first.image->file).size());
    for (int index = 0; index < count; ++index) {
        const auto opened =
            std::ranges::find(exhibit.prints, index, [](const Print& each) { return each.image->index; });
        if (opened != exhibit.prints.end()) {
            images.push_back({.image = opened->image, .scale = opened->scale});
            continue;
        }
        try {
            images.push_back({.image = openPrint(first.image->file, index).image});
        } catch (const Error&) {
            continue; // The examiner could not have opened it either.
        }
    }
    for (Print& image : images) {
        for (const Print& own : exhibit.prints) {
            if (!image.scale && own.image->recordedPpi == image.image->recordedPpi) {
                image.scale = own.scale;
            }
        }
    }
    return images;
}

/// Names of files, folders and prints can give a conclusion away, and so can gaps in their numbers. The verifier sees
/// only "Q1", "K2" and so on.
void addExhibit(const Exhibit& exhibit, std::uint32_t& lastNumber, std::vector<Change>& changes) {
    const SourceFile& original = *exhibit.prints.front().image->file;
    constexpr int minutiaeRecord = 9;
    const bool marked =
        isAnsiNist(original.bytes) && std::ranges::count(ansiNistRecordTypes(original.bytes), minutiaeRecord) > 0;
    const QString suffix = QFileInfo(QString::fromStdString(original.path)).suffix();
    const QString fileName = printName(exhibit.role, PrintId{lastNumber + 1}) + (suffix.isEmpty() ? "" : "." + suffix);
    const auto renamed = std::make_shared<const SourceFile>(SourceFile{fileName.toStdString(), original.bytes});
    for (Print& print : imagesOf(exhibit)) {
        const PrintId id{++lastNumber};
        const QString name = printName(exhibit.role, id);
        SourceImage image = *print.image;
        image.file = renamed;
        // Where somebody's marks are in the file itself, only its pixels go.
        print.image = marked ? makePrint(image.pixels, name + ".png", image.recordedPpi).image
                             : std::make_shared<const SourceImage>(std::move(image));
        print.label = labelOfFile(print.image->file->path);
        changes.emplace_back(PutPrint{id, CasePrint{exhibit.role, print}});
        changes.emplace_back(SetNotes{id, {.item = exhibit.item}});
    }
}

/// The image under the name that it has in this case, if the case holds it or its file.
std::shared_ptr<const SourceImage> ownImageFor(const Case& held, const CasePrint& theirs) {
    SourceImage image = *theirs.print.image;
    for (const auto& [id, own] : held.casework.prints) {
        if (own.role == theirs.role && ofOneImage(own.print, theirs.print)) {
            return own.print.image;
        }
        if (ofOneFile(own.print, theirs.print)) {
            image.file = own.print.image->file;
        }
    }
    return std::make_shared<const SourceImage>(std::move(image));
}

/// All that the verifier decided, also on prints that this case lacks or has lost since.
Verification verificationOf(const Case& held, const Case& returned) {
    const Examination& examination = returned.examination;
    Verification verification{*examination.packageToken, examination.details.value_or(CaseDetails{}).examiner};
    for (const auto& [id, print] : returned.casework.prints) {
        const Snapshot* snapshot = snapshotOf(returned, id);
        const auto concludesOn = [known = id](const auto& each) { return each.value.prints.known == known; };
        if (snapshot == nullptr && std::ranges::none_of(examination.conclusions, concludesOn)) {
            continue;
        }
        MarkedPrint& marked = verification.prints[id] = markedPrint(returned, id);
        marked.print.image = ownImageFor(held, print);
        if (snapshot != nullptr) {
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
    std::uint32_t lastNumber = 0;
    for (const Exhibit& exhibit : exhibitsOf(held)) {
        addExhibit(exhibit, lastNumber, changes);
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
        if (std::ranges::any_of(held.examination.verifications, [&](const auto& earlier) {
                return earlier.value->package->bytes == verification.package->bytes &&
                       earlier.value->conclusions == verification.conclusions;
            })) {
            refuse(translatable("Engine", "This package has been brought back already, and has not changed since."));
        }
        return ReceiveVerification{std::make_shared<const Verification>(std::move(verification))};
    });
}

} // namespace ridgemark
