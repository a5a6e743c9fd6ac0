#include "engine/casework/examination/case.h"

#include "engine/core/version.h"

#include <QDateTime>

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace ridgemark {
namespace {

struct ChangeMaker {
    Case& held;
    Examination& examination;
    std::size_t entry;

    void operator()(const Edit& edit) const {
        applyEdit(held.casework, edit);
        if (const auto* put = std::get_if<PutPrint>(&edit); put != nullptr && put->value) {
            held.everyPrint[put->print] = put->value->role;
        }
    }
    void operator()(const KeepMachineMarks& change) const { held.machineMarks[change.print].push_back(change.value); }
    void operator()(const KeepRun& change) const { held.runs.push_back({change.value, entry}); }
    void operator()(const SetDetails& change) const {
        examination.details = change.value;
        examination.examinersAccount = held.history.at(entry).author.account;
    }
    void operator()(const SetNotes& change) const { examination.notes[change.print] = change.value; }
    void operator()(const SeeKnown& /*change*/) const { examination.knownSeen = true; }
    void operator()(const FinishAnalysis& change) const {
        examination.snapshots.emplace(change.print, Recorded<Snapshot>{change.value, entry});
    }
    void operator()(const NoteUnpaired& change) const {
        examination.unpaired.erase(change.mark);
        if (change.value) {
            examination.unpaired.emplace(change.mark, *change.value);
        }
    }
    void operator()(const Conclude& change) const { examination.conclusions.push_back({change.value, entry}); }
    void operator()(const SendPackage& change) const { examination.packagesSent.insert(change.token); }
    void operator()(const BeginPackage& change) const { examination.packageToken = change.token; }
    void operator()(const ReceiveVerification& change) const {
        examination.verifications.push_back({change.value, entry});
    }
    void operator()(const NoteAlterations& change) const { held.notedAlterations = change.value; }
};

/// Jobs ask for it while the window does, so it cannot use getpwuid's one buffer.
std::string accountName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> texts{};
    getpwuid_r(getuid(), &entry, texts.data(), texts.size(), &found);
    return found != nullptr ? found->pw_name : std::to_string(getuid());
}

} // namespace

Author authorOf(const Case& held, const std::vector<Change>& changes) {
    Author author{.account = accountName()};
    if (held.examination.details && held.examination.examinersAccount == author.account) {
        author.name = held.examination.details->examiner;
    }
    for (const Change& change : changes) {
        if (const auto* details = std::get_if<SetDetails>(&change)) {
            author.name = details->value.examiner;
        }
    }
    return author;
}

Entry nextEntry(const Case& held, Author author, std::string text, std::vector<Change> changes, EntryKind kind) {
    const QDateTime now = QDateTime::currentDateTime();
    return {held.history.empty() ? 1 : held.history.back().number + 1,
            now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate).toStdString(),
            std::move(author),
            std::string(version()),
            kind,
            std::move(text),
            std::move(changes)};
}

const Entry& applyEntry(Case& held, Entry entry) {
    const Entry& kept = held.history.emplace_back(std::move(entry));
    for (const Change& change : kept.changes) {
        std::visit(ChangeMaker{held, held.examination, held.history.size() - 1}, change);
    }
    return kept;
}

std::shared_ptr<const MachineMarks> machineMarksFor(const Case& held, PrintId id, const Print& print) {
    const auto kept = held.machineMarks.find(id);
    if (kept == held.machineMarks.end()) {
        return nullptr;
    }
    const auto latest = std::find_if(kept->second.rbegin(), kept->second.rend(),
                                     [&](const auto& each) { return analyseAlike(each->print, print); });
    return latest != kept->second.rend() ? *latest : nullptr;
}

std::shared_ptr<const KeptRun> latestRun(const Case& held, PrintPair prints) {
    const auto latest = std::find_if(held.runs.rbegin(), held.runs.rend(),
                                     [&](const auto& run) { return run.value->prints == prints; });
    return latest != held.runs.rend() ? latest->value : nullptr;
}

} // namespace ridgemark
