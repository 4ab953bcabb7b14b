#include "app/storage/run_keeper.h"

#include <QUuid>

namespace app {
namespace {

constexpr QLatin1StringView lockSuffix{".lock"};

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

} // namespace

RunKeeper::RunKeeper(QString recordFolder, QString checkpointFolder)
    : m_recordFolder(std::move(recordFolder)), m_checkpointFolder(std::move(checkpointFolder))
{
}

void RunKeeper::begin()
{
    m_live = claimFor(QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-") +
                      QUuid::createUuid().toString(QUuid::Id128).right(12) + ui::replaySuffix);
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
    RunIndex index(m_checkpointFolder);
    for (index.startPass(); index.continuePass();) {
    }
    Listing listing = index.listing();
    listing.runs.removeIf([this](const ui::RunSummary& checkpoint) { return !isOnOffer(checkpoint); });
    // Another copy of the game has just finished such a run.
    listing.refused.removeIf([](const ui::RefusedFile& file) { return file.cause == ui::Refusal::Missing; });
    return listing;
}

std::optional<Run> RunKeeper::resume(const QString& path)
{
    Claim claim = claimFor(fileNameOf(path));
    if (!claim.lock->tryLock() && claim.lock->error() == QLockFile::LockFailedError) {
        return std::nullopt;
    }
    auto read = readRun(path);
    auto* run = std::get_if<Run>(&read);
    if (!run || isRecorded(claim.fileName)) {
        return std::nullopt;
    }
    if (claim.lock->isLocked()) {
        m_live = std::move(claim);
    } else {
        // The disk takes no lock, so the game plays on with a copy and leaves the checkpoint alone.
        begin();
    }
    return std::move(*run);
}

RunKeeper::Claim RunKeeper::claimFor(const QString& fileName) const
{
    auto lock = std::make_unique<QLockFile>(checkpointPath(fileName) + lockSuffix);
    // QLockFile knows a dead owner by the process id inside. An owner killed before it wrote that is known
    // only by age. No age makes a living owner lose its lock, which the system holds for it as well.
    lock->setStaleLockTime(std::chrono::seconds(1));
    return {fileName, std::move(lock)};
}

bool RunKeeper::isOnOffer(const ui::RunSummary& checkpoint) const
{
    const Claim claim = claimFor(fileNameOf(checkpoint.path));
    if (QFile::exists(checkpoint.path + lockSuffix) && !claim.lock->tryLock() &&
        claim.lock->error() == QLockFile::LockFailedError) {
        return false;
    }
    if (isRecorded(claim.fileName)) {
        // Its player was killed between writing the record and removing this.
        QFile::remove(checkpoint.path);
        return false;
    }
    return !checkpoint.result.over();
}

bool RunKeeper::isRecorded(const QString& fileName) const
{
    const auto read = readSummary(recordPath(fileName));
    const auto* record = std::get_if<ui::RunSummary>(&read);
    return record && record->result.over();
}

} // namespace app
