#pragma once

#include "app/storage/run_keeper.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace app {

/// The game's memory: finished runs, unfinished runs and campaign progress.
///
/// All disk work runs in order on one worker thread, and only resume(), flush() and the destructor wait
/// for it. The getters answer from memory, and changed() says when their answers are new.
class RunStore : public QObject {
    Q_OBJECT

public:
    /// Touches no file.
    explicit RunStore(const QString& dataFolder, QObject* parent = nullptr);
    /// Waits for the writes, but not for a listing.
    ~RunStore() override;

    /// Reads the data folder in the background. Saves go ahead of it.
    void refresh();
    /// Waits until all that was asked for so far has been written.
    void flush();

    /// Whether a refresh() has come to its end yet.
    bool listed() const { return m_listed; }
    /// The newest first.
    const QList<ui::RunSummary>& summaries() const { return m_records.runs; }
    QList<ui::RefusedFile> refused() const { return m_records.refused + m_unfinished.refused; }
    std::optional<ui::RunSummary> best(const ui::Category& category) const;
    ui::LeagueRecord leagueRecord(game::Difficulty level, bool assisted = false) const;

    /// Gives the run that starts now an identity.
    void begin();
    /// Checkpoints the run that begin() or resume() started. With no such run it does nothing.
    void keep(Run run);
    /// Lets the run go, so that its last checkpoint is offered.
    void release();
    /// Records the run, and says whether it is a new best. If the disk fails, later saves try again.
    bool finish(Run run);

    std::optional<ui::RunSummary> newestUnfinished() const;
    /// Loads newestUnfinished() and makes it the run in progress. A failure raises problem().
    std::optional<Run> resume();

    void rename(const QString& path, const QString& name);
    void exportTo(const QString& path, const QString& destination);
    void remove(const QString& path);

    /// From 0.
    int furthestStage() const { return m_furthestStage; }
    void reachStage(int stage);

signals:
    void changed();
    /// To be shown as plain text. Failing saves raise it once, until a run is recorded again.
    void problem(const QString& message);

private:
    void work(std::function<void()> job);
    void workAndWait(const std::function<void()>& job);
    void noteStage(int stage);

    // These run on the worker.
    void continueListing();
    void recordFinished();
    void rewrite(const QString& path, const QString& destination, const std::optional<QString>& name);
    void publishRecords(bool wholeFolder = false);
    void publishUnfinished();
    void reportSave(const std::optional<QString>& failure);
    void report(const QString& message);

    const QString m_folder;
    Listing m_records;
    Listing m_unfinished;
    int m_furthestStage = 0;
    bool m_listed = false;

    // Only the worker touches these.
    RunIndex m_index;
    RunKeeper m_keeper;
    bool m_warned = false;

    std::atomic<bool> m_closing = false;
    QThreadPool m_worker;
};

} // namespace app
