#pragma once

#include "engine/casework/storage/stored_case.h"
#include "ui/jobs/serial_worker.h"

#include <QObject>

#include <future>

namespace ridgemark {

class CaseFile;
class Comparer;
class Document;
class JobRunner;

/// Writes each of the document's entries to the disk at once, on a thread of its own: into its case or, for work that
/// has none, into a file from which it can be recovered.
class CaseKeeper : public QObject {
    Q_OBJECT

public:
    CaseKeeper(Document& document, Comparer& comparer, JobRunner& jobs);
    ~CaseKeeper() override;

    /// Until this is called, work that has no case is only in memory.
    void keepUnsavedWorkIn(const QString& folder);
    /// The files there that no running program has open, the latest first.
    [[nodiscard]] QStringList abandonedWork() const;

    /// These replace the document, and drop work that was never saved.
    void open(const QString& path);
    void startAfresh();

    /// Goes on in the new file.
    void saveAs(const QString& path, const std::function<void()>& onSaved = {});
    /// Tries again after a failure.
    void retry();
    /// Returns when every entry so far is written, or has failed to be.
    void waitForWriting();
    /// For a window that closes with the user's consent.
    void dropUnsavedWork();

    /// Empty for work that has no case yet.
    [[nodiscard]] const QString& path() const { return path_; }
    /// The case that was opened but cannot be written to, of which the document is a copy.
    [[nodiscard]] const QString& copiedFrom() const { return copiedFrom_; }
    [[nodiscard]] const std::vector<Message>& alterations() const { return alterations_; }
    /// Why the last entries are not on the disk.
    [[nodiscard]] const QString& problem() const { return problem_; }
    /// Whether closing would lose anything that opening the files again would not bring back.
    [[nodiscard]] bool holdsUnsavedWork() const;

    /// The stored form of the document as it is now, for a job to wait for.
    [[nodiscard]] std::shared_future<Ledger> ledger();

signals:
    void changed();
    /// A case was opened or saved.
    void reached(const QString& path);
    /// Opening or saving failed, and nothing has changed.
    void refused(const QString& cause);

private:
    struct Writer;
    struct Opened;

    void adopt(Opened opened);
    void followView();
    /// Runs on the writer's thread, in order. Whichever step is the last in line then writes.
    void enqueue(std::function<void(Writer&)> step);

    Document& document_;
    Comparer& comparer_;
    JobRunner& jobs_;
    QString recoveryFolder_;
    QString path_;
    QString copiedFrom_;
    QString problem_;
    std::vector<Message> alterations_;
    CaseView view_;
    std::size_t entriesElsewhere_ = 0; ///< So many of the history's first entries are safe in another file.
    bool adopting_ = false;
    std::unique_ptr<CaseFile> opening_; ///< The right to write to the case that is being read.
    std::unique_ptr<Writer> writer_;
    SerialWorker thread_;
};

} // namespace ridgemark
