#include "tests/ui/stress/invariants.h"

#include "engine/casework/examination/stages.h"
#include "ui/gallery/gallery_window.h"

#include <QApplication>
#include <QTest>

#include <algorithm>

namespace ridgemark::testing {
namespace {

/// Prints are equal only if they share their image, so the other's is swapped in if it is of the same bytes.
Casework sharingImages(Casework casework, const Casework& other) {
    for (auto& [id, each] : casework.prints) {
        if (other.prints.contains(id) &&
            other.prints.at(id).print.image->file->bytes == each.print.image->file->bytes) {
            each.print.image = other.prints.at(id).print.image;
        }
    }
    return casework;
}

} // namespace

void comeToRest(WindowDriver& driver) {
    const auto isIdle = [&driver] {
        auto* gallery = driver.find<GalleryWindow>();
        return !driver.workbench.jobs.busy() && (gallery == nullptr || !gallery->session().jobs().busy());
    };
    do {
        QVERIFY2(QTest::qWaitFor(isIdle, 600'000), "A job never ends");
        driver.workbench.keeper.waitForWriting();
        QTest::qWait(1);
    } while (!isIdle());
}

void answerWith(WindowDriver& driver, const char* keys, const QString& text) {
    driver.activate();
    driver.press(keys);
    QVERIFY2(QApplication::activeModalWidget() != nullptr, keys);
    driver.enter(text);
    comeToRest(driver);
}

void verifyShown(const Workbench& workbench) {
    const Document& document = workbench.document;
    const Selection& selection = document.selection();
    if (!selection.minutiae.empty() || selection.other) {
        QVERIFY(selection.print == document.shown(Role::Questioned) || selection.print == document.shown(Role::Known));
    }
    for (const MarkId id : selection.minutiae) {
        QVERIFY(findMark(document.state(selection.print).marks.minutiae, id) != nullptr);
    }
    for (const auto& [key, decision] : document.casework().pairs) {
        QVERIFY(document.casework().prints.contains(key.prints.questioned));
        QVERIFY(document.casework().prints.contains(key.prints.known));
    }
    if (const std::shared_ptr<const Run>& run = workbench.comparer.run()) {
        QVERIFY(document.shownPair() == PrintPair(run->questioned.id, run->known.id));
        for (const Role role : roles) {
            QVERIFY(inRole(*run, role).print.image == document.print(*document.shown(role)).print.image);
        }
    }
}

void verifyFresh(const Workbench& workbench) {
    const Document& document = workbench.document;
    QVERIFY(!workbench.comparer.comparing());
    std::vector<Analysis> analyses;
    std::vector<Marks> marks;
    for (const Role role : roles) {
        const std::optional<PrintId> id = document.shown(role);
        if (id && document.state(*id).problem.isEmpty()) {
            const PrintState& state = document.state(*id);
            QVERIFY(document.analysed(*id) && state.original);
            const Analysis& fresh = analyses.emplace_back(analysePrint(document.print(*id).print));
            QVERIFY(fresh.marks == state.findings->analysis.marks);
            QVERIFY(state.marks == markedPrint(document.held(), *id).marks);
            std::ranges::sort(marks.emplace_back(state.marks).minutiae, {}, &Minutia::id);
        }
    }
    if (const Run* run = workbench.comparer.run().get();
        run != nullptr && !workbench.comparer.stale() && analyses.size() == roles.size()) {
        const Comparison fresh =
            comparePrints(analyses[0], {marks[0].minutiae}, analyses[1], {marks[1].minutiae}, run->comparison.options);
        QCOMPARE(run->comparison.match.score, fresh.match.score);
    }
}

void verifyRecorded(Workbench& workbench) {
    const Case& held = workbench.document.held();
    Case replayed;
    for (const Entry& entry : held.history) {
        applyEntry(replayed, entry);
    }
    QVERIFY(replayed.casework == held.casework);
    QCOMPARE(workbench.keeper.problem(), "");
    if (!workbench.keeper.path().isEmpty()) {
        const StoredCase stored = readCase(workbench.keeper.path());
        QVERIFY(stored.alterations.empty());
        QCOMPARE(stored.held.history.size(), held.history.size());
        QVERIFY(sharingImages(stored.held.casework, held.casework) == held.casework);
    }
}

UndoWatch::UndoWatch(Document& document) : document_(document), start_(document.casework()) {
    connect(&document, &Document::recorded, this, [this] {
        const std::vector<Change>& changes = document_.held().history.back().changes;
        cleared_ = cleared_ || std::holds_alternative<FinishAnalysis>(changes.back()) ||
                   std::holds_alternative<Conclude>(changes.back());
    });
    connect(&document, &Document::emptied, this, [this] { cleared_ = true; });
    connect(&document, &Document::changed, this, [this] {
        if (std::exchange(cleared_, false)) {
            start_ = document_.casework();
        }
    });
}

void UndoWatch::verify() {
    QUndoStack& stack = document_.undoStack();
    const Casework end = document_.casework();
    const int index = stack.index();
    stack.setIndex(0);
    QVERIFY(document_.casework() == start_);
    stack.setIndex(index);
    QVERIFY(document_.casework() == end);
}

} // namespace ridgemark::testing
