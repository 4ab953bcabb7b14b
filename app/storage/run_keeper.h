#pragma once

#include "app/storage/run_index.h"

#include <QCoreApplication>
#include <QLockFile>

#include <list>
#include <memory>

namespace app {

/// Takes runs from their first checkpoint to their record. Every call may wait for the disk.
///
/// A run's identity is its file name, which its checkpoint and its record share. Whoever plays a run
/// holds the lock beside its checkpoint, so no other copy of the game offers it. A run that is continued
/// takes a new identity, so no two copies ever write to one file.
class RunKeeper {
    Q_DECLARE_TR_FUNCTIONS(app::RunKeeper)

public:
    struct Recording {
        QStringList paths; ///< Of the records that were written.
        std::optional<QString> failure;
    };

    RunKeeper(QString recordFolder, QString checkpointFolder);

    void begin();
    void release() { m_live = {}; }
    /// Lets the live run go, and removes its checkpoint.
    void abandon();
    /// Returns the cause of a failure, in words.
    [[nodiscard]] std::optional<QString> keep(const Run& run);
    /// Ends the live run. It waits in memory until record() succeeds.
    void finish(Run run);
    Recording record();

    /// The checkpoints that nobody is playing.
    Listing unfinished();
    /// Makes one of unfinished() the live run, unless it is damaged or another copy has taken it since.
    std::optional<Run> resume(const QString& path);

private:
    struct Claim {
        QString fileName; ///< Empty when there is no run.
        std::unique_ptr<QLockFile> lock;
    };
    struct Finished {
        Claim claim;
        Run run;
    };

    QString checkpointPath(const QString& fileName) const { return m_checkpointFolder + u'/' + fileName; }
    QString recordPath(const QString& fileName) const { return m_recordFolder + u'/' + fileName; }
    bool isOnOffer(const game::RunSummary& checkpoint) const;
    bool isRecorded(const QString& fileName) const;

    QString m_recordFolder;
    QString m_checkpointFolder;
    RunIndex m_checkpoints;
    Claim m_live;
    std::list<Finished> m_finished;
};

} // namespace app
