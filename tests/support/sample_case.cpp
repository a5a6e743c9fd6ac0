#include "tests/support/sample_case.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/pairs.h"
#include "engine/casework/storage/blind_package.h"
#include "engine/casework/storage/case_file.h"
#include "engine/casework/storage/packed_trace.h"
#include "engine/formats/open_print.h"
#include "engine/io/database.h"
#include "engine/workflows/examples.h"

#include <algorithm>

namespace ridgemark::testing {
namespace {

Print middleOf(const Print& print, const QString& name) {
    constexpr int side = 200;
    const cv::Mat& pixels = print.image->pixels;
    return makePrint(pixels(cv::Rect((pixels.cols - side) / 2, (pixels.rows - side) / 2, side, side)), name,
                     workingPpi);
}

Edit correcting(const StoredCase& stored, PrintId id, MarkId mark, std::optional<Minutia> wanted) {
    const CasePrint& print = stored.held.casework.prints.at(id);
    const auto machine = machineMarksFor(stored.held, id, print.print);
    return CorrectMinutia{id, mark, minutiaCorrection(machine->marks, print.corrections, machine->scale, mark, wanted)};
}

void addMinutia(StoredCase& stored, PrintId id, Point position, Confidence confidence) {
    const MarkId mark = stored.held.casework.prints.at(id).corrections.unusedId();
    act(stored, "Add Minutia",
        {correcting(stored, id, mark, Minutia{mark, position, 1, MinutiaType::Ending, 1, {}, confidence})});
}

Comparison compare(StoredCase& stored, const Analysis& questioned, const Analysis& known,
                   const CompareOptions& options) {
    const MarkedPrint a = markedPrint(stored.held, samplePrints.questioned);
    const MarkedPrint b = markedPrint(stored.held, samplePrints.known);
    Comparison comparison = comparePrints(questioned, a.marks, known, b.marks, options);
    act(stored, "Compare", {KeepRun{keepRun(samplePrints, a, b, comparison)}});
    return comparison;
}

void acceptPairs(StoredCase& stored, const Match& match) {
    const Marks known = markedPrint(stored.held, samplePrints.known).marks;
    for (const Correspondence& pair : match.pairs) {
        const MarkPair marks{*pair.questionedMark, *pair.knownMark};
        const Minutia anchored = *std::ranges::find(known.minutiae, marks.known, &Minutia::id);
        std::vector<Change> changes{correcting(stored, samplePrints.known, marks.known, anchored)};
        for (const Edit& edit : editsToPair(stored.held.casework, samplePrints, marks, PairVerdict::Accepted)) {
            changes.emplace_back(edit);
        }
        act(stored, "Accept Pair", std::move(changes));
    }
}

} // namespace

void act(StoredCase& stored, const char* text, std::vector<Change> changes, EntryKind kind) {
    const Author author{stored.held.examination.details.value_or(CaseDetails{}).examiner, "tester"};
    stored.record(nextEntry(stored.held, author, text, std::move(changes), kind));
}

Analysis analyse(StoredCase& stored, PrintId id) {
    const Print print = stored.held.casework.prints.at(id).print;
    Analysis analysis = analysePrint(print);
    act(stored, "Find Minutiae",
        {KeepMachineMarks{id, std::make_shared<const MachineMarks>(machineMarksOf(print, analysis))}});
    return analysis;
}

StoredCase examinedCase() {
    const auto [questioned, known] = samplePrints;
    const ExamplePair example = makeExample(Example::SameFinger);
    Print mark = middleOf(example.questioned, "SECRET/synthetic-mark.png");
    StoredCase stored;
    act(stored, "Case Details",
        {SetDetails{{"Test <b>case</b> 1 & 2", "Εργαστήριο", "SECRET examiner", ConclusionScale::FiveLevels}}});
    act(stored, "Open Print",
        {PutPrint{questioned, CasePrint{Role::Questioned, mark}},
         PutPrint{known, CasePrint{Role::Known, middleOf(example.known, "SECRET-synthetic_2.png")}}});
    mark.label = "SECRET label";
    mark.scale = Scale{501.5, ScaleSource::Measured};
    mark.region = {{3.25, 4}, {196, 2}, {197, 195}, {2, 197}};
    mark.adjustments = {
        ChooseChannel{}, Levels{0.05, 0.95, 1.1}, LocalContrast{0.25}, Invert{}, Invert{}, Mirror{}, Mirror{},
        Rotate{0.1}};
    act(stored, "Adjust", {ChangePrint{questioned, mark}});
    const Analysis markAnalysis = analyse(stored, questioned);
    const Analysis knownAnalysis = analyse(stored, known);
    act(stored, "Notes",
        {SetNotes{questioned,
                  {.item = "Item 7", .substrate = "SECRET glass", .remarks = "SECRET <i>slip</i> %1\nОтпечаток"}}});
    addMinutia(stored, questioned, {30.125, 170}, Confidence::Green);
    addMinutia(stored, questioned, {170, 30}, Confidence::Yellow);
    act(stored, "Finish Analysis", changesToFinishAnalysis(stored.held, questioned, PrintValue::ForIdentification));
    act(stored, "First Sight of a Known Print", {SeeKnown{known}});

    const MarkId added = stored.held.casework.prints.at(questioned).corrections.unusedId();
    addMinutia(stored, questioned, {20, 20}, Confidence::Green);
    act(stored, "Delete", {correcting(stored, questioned, added, std::nullopt)});
    act(stored, "Delete", {correcting(stored, questioned, added, Minutia{added, {20, 20}, 1})}, EntryKind::Undo);
    act(stored, "Note", {NoteUnpaired{{samplePrints, Role::Questioned, added}, Unpaired::OutsideArea}});
    compare(stored, markAnalysis, knownAnalysis,
            {.method = Method::Classic, .classic = {.iterations = 20, .seed = ~std::uint64_t{0}}, .recordTrace = true});
    acceptPairs(stored, compare(stored, markAnalysis, knownAnalysis, {.recordTrace = true}).match);
    act(stored, "Conclusion", {changeToConclude(stored.held, {samplePrints, Opinion::Inconclusive, "SECRET doubt"})});
    act(stored, "Conclusion", {changeToConclude(stored.held, {samplePrints, Opinion::Identification, "SECRET flow"})});
    stored.ledger.view = {questioned, known};
    return stored;
}

void verifyBlindly(StoredCase& stored, const QString& path, Opinion opinion) {
    act(stored, "Blind Package", {writeBlindPackage(stored.held, path)});
    CaseFile file(path);
    StoredCase package = readCase(path);
    file.resume(package.ledger);
    CaseDetails details = *package.held.examination.details;
    details.examiner = "Test verifier";
    act(package, "Case Details", {SetDetails{details}});
    analyse(package, samplePrints.questioned);
    act(package, "Finish Analysis",
        changesToFinishAnalysis(package.held, samplePrints.questioned, PrintValue::ForIdentification));
    act(package, "Conclusion", {changeToConclude(package.held, {samplePrints, opinion, "Little detail"})});
    file.write(package.ledger);
    act(stored, "Verification", {readVerification(stored.held, path)});
}

void alterCase(const QString& path, const QString& statement) {
    const Database database(path, {});
    for (const char* trigger : {"update_history", "delete_history", "update_files", "delete_files"}) {
        database.run(QStringLiteral("DROP TRIGGER IF EXISTS no_%1").arg(trigger));
    }
    database.run(statement);
}

} // namespace ridgemark::testing
