#include "engine/casework/edits.h"
#include "engine/core/random.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <set>

namespace ridgemark {
namespace {

Marks machineMarksAt(const std::vector<Point>& places) {
    Marks marks;
    for (const Point place : places) {
        marks.minutiae.push_back(
            {.id = MarkId{static_cast<std::uint32_t>(marks.minutiae.size()) + 1}, .position = place});
    }
    return marks;
}

std::ptrdiff_t countNear(const Marks& marks, Point place) {
    return std::ranges::count_if(marks.minutiae,
                                 [&](const Minutia& each) { return distance(each.position, place) < 6; });
}

void correct(Corrections& corrections, const Marks& machine, MarkId id, std::optional<Point> place) {
    const auto wanted = place ? std::optional(Minutia{.position = *place}) : std::nullopt;
    const Correction<Minutia> correction = minutiaCorrection(machine, corrections, {}, id, wanted);
    corrections.minutiae[id] = correction;
}

} // namespace

class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void deletingAMarkSparesItsCloseNeighbour() {
        const Marks machine = machineMarksAt({{50, 50}, {53, 50}});
        Corrections corrections;
        correct(corrections, machine, MarkId{2}, std::nullopt);
        QCOMPARE(finalMarks(machine, corrections, {}).minutiae, std::vector{machine.minutiae.front()});
    }

    void addingAMarkBesideAMachineMarkKeepsBoth() {
        const Marks machine = machineMarksAt({{50, 50}});
        Corrections corrections;
        correct(corrections, machine, corrections.unusedId(), Point(53, 50));
        const Marks marks = finalMarks(machine, corrections, {});
        QCOMPARE(marks.minutiae.size(), 2U);
        QCOMPARE(marks.minutiae.front().origin, MarkOrigin::Examiner);
    }

    void aLaterFindAtTheExaminersMarkIsNotASecondMark() {
        Corrections corrections;
        const MarkId added = corrections.unusedId();
        correct(corrections, {}, added, Point(80, 80));
        const Marks later = machineMarksAt({{82, 79}});
        QCOMPARE(finalMarks(later, corrections, {}).minutiae, std::vector{*corrections.minutiae.at(added).corrected});

        correct(corrections, later, added, std::nullopt);
        QVERIFY(finalMarks(later, corrections, {}).minutiae.empty());
        QVERIFY(corrections.unusedId() != added);
    }

    void theExaminersCoreComesFirstWhereverTheMachineNowPutsIts() {
        const Marks machine{.cores = {{MarkId{1}, {100, 100}}}};
        Corrections corrections;
        corrections.cores[MarkId{1}] =
            singularCorrection(SingularKind::Core, machine, {}, {}, MarkId{1}, SingularPoint{.position = {160, 100}});
        QCOMPARE(finalMarks({.cores = {{MarkId{7}, {108, 104}}}}, corrections, {}).cores.size(), 1U);
        QCOMPARE(finalMarks({.cores = {{MarkId{1}, {10, 10}}}}, corrections, {}).cores.front().position,
                 Point(160, 100));
    }

    void anAnchoredMarkStaysTheMachinesAndOutlivesClearing() {
        const Marks machine = machineMarksAt({{50, 50}, {90, 50}});
        Minutia graded = machine.minutiae.back();
        graded.confidence = Confidence::Yellow;
        Corrections corrections;
        corrections.minutiae[graded.id] = minutiaCorrection(machine, {}, {}, graded.id, graded);
        QCOMPARE(finalMarks(machineMarksAt({{91, 51}}), corrections, {}).minutiae, std::vector{graded});
        corrections.machineMarksCleared = true;
        QCOMPARE(finalMarks(machine, corrections, {}).minutiae, std::vector{graded});
    }

    void analysingAgainNeitherDiscardsNorResurrects() {
        Random random(5);
        for (int trial = 0; trial < 50; ++trial) {
            std::vector<Point> places;
            places.reserve(30);
            for (int index = 0; index < 30; ++index) {
                places.emplace_back(60 * index, 100);
            }
            const Marks machine = machineMarksAt(places);
            const Point aside(20, 30);
            Corrections corrections;
            std::vector<std::size_t> fates; // Left alone, deleted or moved.
            for (const Minutia& minutia : machine.minutiae) {
                fates.push_back(random.index(3));
                if (fates.back() > 0) {
                    correct(corrections, machine, minutia.id,
                            fates.back() == 1 ? std::nullopt : std::optional(minutia.position + aside));
                }
            }

            std::vector<Point> shifted = places;
            std::rotate(shifted.begin(), shifted.begin() + static_cast<std::ptrdiff_t>(random.index(30)),
                        shifted.end());
            for (Point& place : shifted) {
                place += Point(random.uniform(-4, 4), random.uniform(-4, 4));
            }
            const Marks marks = finalMarks(machineMarksAt(shifted), corrections, {});
            for (std::size_t index = 0; index < places.size(); ++index) {
                QCOMPARE(countNear(marks, places[index]), fates[index] == 0 ? 1 : 0);
                QCOMPARE(countNear(marks, places[index] + aside), fates[index] == 2 ? 1 : 0);
            }
            std::set<MarkId> ids;
            for (const Minutia& minutia : marks.minutiae) {
                QVERIFY(ids.insert(minutia.id).second);
            }
        }
    }

    void everyEditIsUndoneByTheEditThatItReturns() {
        const PrintId id{1};
        const std::vector<Edit> edits{
            PutPrint{id, CasePrint{}},
            CorrectMinutia{id, MarkId{3}, Correction<Minutia>{.corrected = Minutia{}}},
            CorrectMinutia{id, MarkId{3}, Correction<Minutia>{.found = Minutia{}}},
            CorrectSingularPoint{id, SingularKind::Core, MarkId{1}, Correction<SingularPoint>{}},
            CorrectSingularPoint{id, SingularKind::Delta, MarkId{1}, Correction<SingularPoint>{}},
            ClearMachineMarks{id, true},
            DecidePair{{{id, id}}, PairDecision{}},
            DecidePair{{{id, id}}, PairDecision{.pinned = true}},
            DecidePair{{{id, id}}, std::nullopt},
            ChangePrint{id, Print{.image = nullptr, .label = "left thumb"}},
            PutPrint{id, std::nullopt}};
        Casework casework;
        for (const Edit& edit : edits) {
            const Casework before = casework;
            const Edit undoing = applyEdit(casework, edit);
            QVERIFY(casework != before);
            Casework undone = casework;
            QVERIFY(applyEdit(undone, undoing) == edit);
            QVERIFY(undone == before);
        }
    }
};

RIDGEMARK_TEST(CorrectionsTest)

} // namespace ridgemark

#include "corrections_test.moc"
