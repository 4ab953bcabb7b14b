#include "app/storage/run_keeper.h"

#include <QUuid>
#include <filesystem>

namespace app {
namespace {

constexpr QLatin1StringView lockSuffix{".lock"};

/// Also clears away the lock of a copy that was killed.
bool isBeingPlayed(const QString& checkpoint)
{
    // The system holds a lock file for as long as its owner lives, and only then does removal fail.
    // tryLock() would have to write, and would trust a process id that the owner may never have written.
    const QString lockPath = checkpoint + lockSuffix;
    return !QLockFile(lockPath).removeStaleLockFile() && QFile::exists(lockPath);
}

} // namespace

RunKeeper::RunKeeper(QString recordFolder, QString checkpointFolder)
    : m_recordFolder(std::move(recordFolder)), m_checkpointFolder(std::move(checkpointFolder)),
      m_checkpoints(m_checkpointFolder)
{
}

void RunKeeper::begin()
{
    const QString fileName = QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-") +
                             QUuid::createUuid().toString(QUuid::Id128).right(12) + replaySuffix;
    m_live = {fileName, std::make_unique<QLockFile>(checkpointPath(fileName) + lockSuffix)};
}

void RunKeeper::abandon()
{
    if (m_live.lock) {
        QFile::remove(checkpointPath(m_live.fileName));
    }
    release();
}

std::optional<QString> RunKeeper::keep(const Run& run)
{
    if (!m_live.lock) {
        return std::nullopt;
    }
    QDir().mkpath(m_checkpointFolder);
    if (!m_live.lock->isLocked() && !m_live.lock->tryLock()) {
        return tr("No file can be created there.");
    }
    return writeRun(checkpointPath(m_live.fileName), run);
}

void RunKeeper::finish(Run run)
{
    if (!m_live.lock) {
        begin();
    }
    m_finished.push_back({std::exchange(m_live, {}), std::move(run)});
}

RunKeeper::Recording RunKeeper::record()
{
    Recording recording;
    m_finished.remove_if([&](const Finished& finished) {
        const QString path = recordPath(finished.claim.fileName);
        QDir().mkpath(m_recordFolder);
        if (const auto failure = writeRun(path, finished.run)) {
            recording.failure = failure;
            return false;
        }
        QFile::remove(checkpointPath(finished.claim.fileName));
        recording.paths << path;
        return true;
    });
    return recording;
}

Listing RunKeeper::unfinished()
{
    Listing listing = m_checkpoints.listAll();
    std::erase_if(listing.runs,
                  [this](const game::RunSummary& checkpoint) { return !isOnOffer(checkpoint); });
    return listing;
}

std::optional<Run> RunKeeper::resume(const QString& path)
{
    auto run = m_checkpoints.read(path);
    if (!run) {
        return std::nullopt;
    }
    begin();
    m_live.lock->tryLock(); // If the disk refuses, keep() says so.
    // Only one copy of the game can move the file. In a read-only folder none can, and each plays on its own.
    // QFile::rename() may link and then unlink, and a kill between the two would leave the run twice.
    std::error_code failure;
    std::filesystem::rename(QFile(path).filesystemFileName(),
                            QFile(checkpointPath(m_live.fileName)).filesystemFileName(), failure);
    if (failure && !QFile::exists(path)) {
        release();
        return std::nullopt;
    }
    return run;
}

bool RunKeeper::isOnOffer(const game::RunSummary& checkpoint) const
{
    const QString path = QString::fromStdString(checkpoint.path);
    const QString fileName = QFileInfo(path).fileName();
    if (fileName == m_live.fileName || isBeingPlayed(path)) {
        return false;
    }
    if (isRecorded(fileName)) {
        // The game was killed between writing the record and removing this.
        QFile::remove(path);
        return false;
    }
    return !checkpoint.result.over();
}

bool RunKeeper::isRecorded(const QString& fileName) const
{
    const auto read = readSummary(recordPath(fileName));
    const auto* record = std::get_if<game::RunSummary>(&read);
    return record && record->result.over();
}

} // namespace app
