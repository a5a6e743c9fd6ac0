#include "ui/document/case_keeper.h"

#include "engine/casework/storage/case_file.h"
#include "engine/io/message_text.h"
#include "ui/document/comparer.h"
#include "ui/jobs/job_runner.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopedValueRollback>
#include <QUuid>

#include <algorithm>
#include <atomic>
#include <span>

namespace ridgemark {
namespace {

constexpr const char* openCaseKey = "open case";

bool holdsDecisions(const Case& held) {
    const auto isWorked = [](const auto& entry) {
        const Print& print = entry.second.print;
        return !entry.second.corrections.empty() || !print.region.empty() || !print.adjustments.empty() ||
               (print.scale && print.scale->source == ScaleSource::Measured);
    };
    return held.examination.details || !held.examination.notes.empty() ||
           std::ranges::any_of(held.casework.prints, isWorked);
}

bool editsSince(const Case& held, std::size_t entries) {
    return std::ranges::any_of(std::span(held.history).subspan(entries), [](const Entry& entry) {
        return std::ranges::any_of(entry.changes, [](const Change& change) {
            return !std::holds_alternative<KeepMachineMarks>(change) && !std::holds_alternative<KeepRun>(change);
        });
    });
}

/// Empty if the work succeeds.
QString failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return describe(error);
    } catch (const std::exception& fault) {
        return QString::fromUtf8(fault.what());
    }
    return {};
}

} // namespace

/// Only the writer's thread uses it, but for the count.
struct CaseKeeper::Writer {
    Ledger ledger;
    std::unique_ptr<CaseFile> file;
    bool isRecovery = false;
    QString recoveryFolder;
    std::size_t rowsAtStart = 0;
    std::atomic<int> waiting = 0;

    void write() {
        if (file) {
            file->write(ledger);
        } else if (!recoveryFolder.isEmpty() && ledger.rows.size() > rowsAtStart) {
            // It holds evidence, so it is for this user alone.
            QDir().mkpath(recoveryFolder);
            QFile::setPermissions(recoveryFolder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            const QString name = QUuid::createUuid().toString(QUuid::Id128) + u'.' + caseSuffix;
            file = std::make_unique<CaseFile>(CaseFile::create(QDir(recoveryFolder).filePath(name), ledger));
            isRecovery = true;
        }
    }

    void moveTo(std::unique_ptr<CaseFile> other, bool otherIsRecovery) {
        if (file && isRecovery) {
            removeCase(file->path());
        }
        file = std::move(other);
        isRecovery = otherIsRecovery;
        rowsAtStart = ledger.rows.size();
    }
};

struct CaseKeeper::Opened {
    QString path{};
    bool recovered = false;
    StoredCase stored{};
    std::unique_ptr<CaseFile> file{}; ///< Null for a case that must not be written to.
};

CaseKeeper::CaseKeeper(Document& document, Comparer& comparer, JobRunner& jobs)
    : document_(document), comparer_(comparer), jobs_(jobs), writer_(std::make_unique<Writer>()) {
    connect(&document, &Document::recorded, this, [this] {
        enqueue([entry = document_.held().history.back()](Writer& writer) { writer.ledger.append(entry); });
    });
    connect(&comparer, &Comparer::changed, this, &CaseKeeper::followView);
}

CaseKeeper::~CaseKeeper() {
    thread_.waitForDone();
}

void CaseKeeper::keepUnsavedWorkIn(const QString& folder) {
    recoveryFolder_ = folder;
    enqueue([folder](Writer& writer) {
        writer.recoveryFolder = folder;
        removeUnfinishedCases(folder);
    });
    emit changed();
}

QStringList CaseKeeper::abandonedWork() const {
    QStringList paths;
    if (!recoveryFolder_.isEmpty()) {
        for (const QFileInfo& file :
             QDir(recoveryFolder_).entryInfoList({QStringLiteral("*.") + caseSuffix}, QDir::Files, QDir::Time)) {
            if (failureOf([&] { CaseFile{file.filePath()}; }).isEmpty()) {
                paths.push_back(file.filePath());
            }
        }
    }
    return paths;
}

void CaseKeeper::open(const QString& path) {
    const QFileInfo wanted(path);
    if (!path_.isEmpty() && wanted.exists() && wanted == QFileInfo(path_)) {
        return;
    }
    // The lock is taken and given up here, since a job that has been stopped might keep it from the next.
    jobs_.drop(openCaseKey);
    opening_.reset();
    const QString file = wanted.absoluteFilePath();
    const auto giveUp = [this](const QString& cause) {
        opening_.reset();
        emit refused(cause);
    };
    if (const QString failure =
            failureOf([&] { opening_ = isWritableCase(file) ? std::make_unique<CaseFile>(file) : nullptr; });
        !failure.isEmpty()) {
        giveUp(failure);
        return;
    }
    jobs_.run(
        {openCaseKey, tr("Opening the case"), giveUp, [this] { opening_.reset(); }},
        [file](const Progress& progress) { return readCase(file, progress); },
        [this, file, entries = document_.held().history.size()](StoredCase stored) {
            waitForWriting();
            if (holdsUnsavedWork() && editsSince(document_.held(), entries)) {
                writer_->isRecovery = false; // The user never agreed to lose these, so their file stays.
            }
            const bool recovered = !recoveryFolder_.isEmpty() && QFileInfo(file).dir() == QDir(recoveryFolder_);
            adopt({file, recovered, std::move(stored), std::move(opening_)});
        });
}

void CaseKeeper::startAfresh() {
    adopt({});
}

void CaseKeeper::adopt(Opened opened) {
    jobs_.cancelAll();
    waitForWriting();
    StoredCase& stored = opened.stored;
    // An altered file is itself evidence, so work goes on in a copy that says what was found.
    const bool newlyAltered = stored.alterations.size() > stored.held.notedAlterations.size();
    if (newlyAltered) {
        opened.file.reset();
    }
    if (opened.file) {
        opened.file->resume(stored.ledger);
    }
    path_ = opened.file && !opened.recovered ? opened.path : QString();
    copiedFrom_ = opened.file ? QString() : opened.path;
    entriesElsewhere_ = opened.file ? 0 : stored.held.history.size() + (newlyAltered ? 1 : 0);
    alterations_ = stored.alterations;
    problem_.clear();
    view_ = stored.ledger.view;
    // The writer is idle.
    writer_->ledger = std::move(stored.ledger);
    writer_->moveTo(std::move(opened.file), opened.recovered);
    {
        const QScopedValueRollback guard(adopting_, true);
        document_.replace(std::move(stored.held), {view_.questioned, view_.known});
        comparer_.setOptions(view_.options);
    }
    if (newlyAltered) {
        document_.record(translatable("Engine", "Continue from an Altered Case"), {NoteAlterations{alterations_}});
    }
    emit changed();
    if (!opened.path.isEmpty() && !opened.recovered) {
        emit reached(opened.path);
    }
}

void CaseKeeper::saveAs(const QString& path, const std::function<void()>& onSaved) {
    document_.finishGesture();
    enqueue([this, path, onSaved](Writer& writer) {
        if (writer.file && !writer.isRecovery) {
            failureOf([&] { writer.write(); }); // The case that is left gets its last entries, if it can take them.
        }
        const QString failure =
            failureOf([&] { writer.moveTo(std::make_unique<CaseFile>(CaseFile::create(path, writer.ledger)), false); });
        thread_.reply([this, path, onSaved, failure] {
            if (!failure.isEmpty()) {
                emit refused(failure);
                return;
            }
            path_ = path;
            copiedFrom_.clear();
            problem_.clear();
            emit changed();
            emit reached(path);
            if (onSaved) {
                QMetaObject::invokeMethod(&document_, onSaved, Qt::QueuedConnection);
            }
        });
    });
}

void CaseKeeper::retry() {
    enqueue([](Writer&) {});
}

void CaseKeeper::waitForWriting() {
    document_.finishGesture();
    do {
        thread_.waitForDone();
    } while (thread_.deliverReplies());
}

void CaseKeeper::dropUnsavedWork() {
    jobs_.cancelAll();
    waitForWriting();
    if (writer_->isRecovery) {
        writer_->moveTo(nullptr, false);
    }
}

bool CaseKeeper::holdsUnsavedWork() const {
    const Case& held = document_.held();
    return path_.isEmpty() ? held.history.size() > entriesElsewhere_ && holdsDecisions(held) : !problem_.isEmpty();
}

std::shared_future<Ledger> CaseKeeper::ledger() {
    document_.finishGesture();
    const auto promise = std::make_shared<std::promise<Ledger>>();
    std::shared_future<Ledger> future = promise->get_future();
    thread_.start([this, promise] { promise->set_value(writer_->ledger); });
    return future;
}

void CaseKeeper::followView() {
    const CaseView view{document_.chosen(Role::Questioned), document_.chosen(Role::Known), comparer_.options()};
    if (!adopting_ && std::exchange(view_, view) != view) {
        enqueue([view](Writer& writer) { writer.ledger.view = view; });
    }
}

void CaseKeeper::enqueue(std::function<void(Writer&)> step) {
    ++writer_->waiting;
    thread_.start([this, step = std::move(step)] {
        step(*writer_);
        if (--writer_->waiting > 0) {
            return;
        }
        const QString failure = failureOf([this] { writer_->write(); });
        thread_.reply([this, failure] {
            if (std::exchange(problem_, failure) != failure) {
                emit changed();
            }
        });
    });
}

} // namespace ridgemark
