#pragma once

#include "app/storage/run_keeper.h"
#include "game/run/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace app {

/// The game's memory: finished runs, unfinished runs and progress.
///
/// All disk work runs in order on one worker thread, and only a few calls, which say so, wait
/// for it. The getters answer from memory, and changed() says when their answers are new.
class RunStore : public QObject {
    Q_OBJECT

public:
    /// Touches no file.
    explicit RunStore(const QString& dataFolder, QObject* parent = nullptr);
    /// Waits for the writes, but not for a listing.
    ~RunStore() override; // NOLINT(bugprone-exception-escape)

    /// Reads the data folder in the background. Saves go ahead of it.
    void refresh();
    /// Waits until all that was asked for so far has been written.
    void flush();

    /// Whether the last refresh() is complete, so that the runs of other copies of the game are known too.
    bool listed() const { return m_refreshes > 0 && m_lastListed == m_refreshes; }
    /// The newest first.
    const game::RunSummaries& summaries() const { return m_records.runs; }
    QList<RefusedFile> refused() const { return m_records.refused + m_unfinished.refused; }

    /// Gives the run that starts now an identity.
    void begin();
    /// Checkpoints the run that begin() or resume() started. With no such run it does nothing.
    void keep(Run run);
    /// Lets the run go, so that its last checkpoint is offered.
    void release();
    /// Lets the run go, and leaves no trace of it.
    void abandon();
    /// Records the run, and starts a refresh(). If the disk fails, later saves try again.
    void finish(Run run);

    /// The newest first.
    const game::RunSummaries& unfinished() const { return m_unfinished.runs; }
    /// Brings unfinished() up to date, and waits for that.
    void listUnfinishedNow();
    /// Loads one of unfinished() and makes it the run in progress, and waits for that. A failure raises
    /// problem().
    std::optional<Run> resume(const QString& path);
    /// Deletes one of unfinished(), unless another copy of the game has taken it up.
    void discard(const QString& path);

    /// Keeps a copy of a friend's verified run, and returns the name to ask for it by.
    QString keepFriendsRun(const Run& run);
    /// Waits for the disk.
    std::optional<Run> friendsRun(const QString& name);
    const game::RunSummaries& friendsRuns() const { return m_friendsRuns.runs; }

    void rename(const QString& path, const QString& name);
    void exportTo(const QString& path, const QString& destination);
    void remove(const QString& path);

    const game::Progress& progress() const { return m_progress; }
    /// Adds to progress() at once. If the disk fails, later saves try again.
    void reach(const game::Progress& milestones);

signals:
    void changed();
    /// To be shown as plain text. Failing saves raise it once, until a run is recorded again.
    void problem(const QString& message);

private:
    void work(std::function<void()> job);
    void workAndWait(const std::function<void()>& job);
    void addToProgress(const game::Progress& milestones);

    // These run on the worker.
    void continueListing();
    void saveWaiting();
    void recordFinished();
    void writeMilestones();
    void rewrite(const QString& path, const QString& destination, const std::optional<QString>& name);
    void publishRecords(bool wholeFolder = false);
    void removeFile(const QString& path);
    void publishUnfinished();
    void publish(Listing& published, Listing listing);
    void reportSave(const std::optional<QString>& failure);
    void report(const QString& message);

    const QString m_folder;
    Listing m_records;
    Listing m_unfinished;
    Listing m_friendsRuns;
    game::Progress m_progress;
    int m_refreshes = 0;
    int m_lastListed = 0;

    // Only the worker touches these.
    RunIndex m_index;
    RunIndex m_friendsIndex;
    RunKeeper m_keeper;
    game::Progress m_unwrittenMilestones;
    int m_refreshUnderWay = 0;
    bool m_warned = false;

    std::atomic<bool> m_closing = false;
    QThreadPool m_worker;
};

} // namespace app
