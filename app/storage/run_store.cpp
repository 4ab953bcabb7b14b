#include "app/storage/run_store.h"

#include "app/storage/progress_folder.h"

#include <QSemaphore>

namespace app {
namespace {

constexpr int listingPriority = -1;
constexpr QLatin1StringView recordFolder{"/runs"};
constexpr QLatin1StringView checkpointFolder{"/unfinished"};
constexpr QLatin1StringView progressFolder{"/progress"};
constexpr QLatin1StringView friendsFolder{"/friends/"};

} // namespace

RunStore::RunStore(const QString& dataFolder, QObject* parent)
    : QObject(parent), m_folder(QDir::cleanPath(dataFolder)), m_index(m_folder + recordFolder),
      m_friendsIndex(m_folder + friendsFolder), m_keeper(m_folder + recordFolder, m_folder + checkpointFolder)
{
    m_worker.setMaxThreadCount(1);
}

// NOLINTNEXTLINE(bugprone-exception-escape): each std::get follows a test of the alternative.
RunStore::~RunStore()
{
    m_closing = true;
    m_worker.waitForDone();
    // A last try for all that the disk has refused so far.
    m_keeper.record();
    writeMilestones();
}

void RunStore::refresh()
{
    work([this, refresh = ++m_refreshes] {
        m_refreshUnderWay = refresh;
        QMetaObject::invokeMethod(
            this, [this, stored = readProgress(m_folder + progressFolder)] { addToProgress(stored); });
        publishUnfinished();
        publish(m_friendsRuns, m_friendsIndex.listAll());
        const bool underWay = m_index.passing();
        m_index.startPass();
        if (!underWay) {
            continueListing();
        }
    });
}

void RunStore::flush()
{
    workAndWait([this] { saveWaiting(); });
}

void RunStore::begin()
{
    work([this] { m_keeper.begin(); });
}

void RunStore::keep(Run run)
{
    // Shared, because the thread pool copies its jobs.
    work([this, kept = std::make_shared<Run>(std::move(run))] {
        saveWaiting();
        reportSave(m_keeper.keep(*kept));
    });
}

void RunStore::release()
{
    work([this] {
        m_keeper.release();
        publishUnfinished();
    });
}

void RunStore::abandon()
{
    work([this] { m_keeper.abandon(); });
}

void RunStore::finish(Run run)
{
    work([this, finished = std::make_shared<Run>(std::move(run))] {
        m_keeper.finish(std::move(*finished));
        saveWaiting();
    });
    refresh();
}

void RunStore::listUnfinishedNow()
{
    workAndWait([this] { m_unfinished = m_keeper.unfinished(); });
}

std::optional<Run> RunStore::resume(const QString& path)
{
    std::erase_if(m_unfinished.runs,
                  [taken = path.toStdString()](const game::RunSummary& run) { return run.path == taken; });
    std::optional<Run> run;
    workAndWait([&] {
        run = m_keeper.resume(path);
        publishUnfinished();
    });
    emit changed();
    if (!run) {
        emit problem(tr("That run cannot be continued. Another copy of the game has taken it up, or its file "
                        "is damaged."));
    }
    return run;
}

void RunStore::discard(const QString& path)
{
    // A copy that takes a run up moves its file, so this path is then gone.
    work([this, path] {
        removeFile(path);
        publishUnfinished();
    });
}

QString RunStore::keepFriendsRun(const Run& run)
{
    QString name = QString::fromLatin1(digestOf(encodeRun(run)).toHex()) + replaySuffix;
    work([this, name, kept = std::make_shared<Run>(run)] {
        QDir().mkpath(m_folder + friendsFolder);
        reportSave(writeRun(m_folder + friendsFolder + name, *kept));
        publish(m_friendsRuns, m_friendsIndex.listAll());
    });
    return name;
}

std::optional<Run> RunStore::friendsRun(const QString& name)
{
    OrRefusal<Run> read;
    workAndWait([&] { read = readRun(m_folder + friendsFolder + QFileInfo(name).fileName()); });
    auto* run = std::get_if<Run>(&read);
    return run ? std::optional(std::move(*run)) : std::nullopt;
}

void RunStore::rename(const QString& path, const QString& name)
{
    work([this, path, name] {
        rewrite(path, path, name);
        m_index.update(path);
        publishRecords();
    });
}

void RunStore::exportTo(const QString& path, const QString& destination)
{
    work([this, path, destination] { rewrite(path, destination, std::nullopt); });
}

void RunStore::remove(const QString& path)
{
    work([this, path] {
        removeFile(path);
        m_index.update(path);
        publishRecords();
    });
}

void RunStore::reach(const game::Progress& milestones)
{
    for (const std::string& name : milestones) {
        if (!m_progress.contains(name)) {
            work([this, name] {
                m_unwrittenMilestones.insert(name);
                writeMilestones();
            });
        }
    }
    addToProgress(milestones);
}

void RunStore::work(std::function<void()> job)
{
    m_worker.start(std::move(job));
}

void RunStore::workAndWait(const std::function<void()>& job)
{
    QSemaphore done;
    work([&] {
        job();
        done.release();
    });
    done.acquire();
}

void RunStore::addToProgress(const game::Progress& milestones)
{
    const std::size_t before = m_progress.size();
    m_progress.insert(milestones.begin(), milestones.end());
    if (m_progress.size() > before) {
        emit changed();
    }
}

void RunStore::continueListing()
{
    if (m_closing) {
        return;
    }
    m_index.continuePass();
    if (m_index.passing()) {
        m_worker.start([this] { continueListing(); }, listingPriority);
    } else {
        publishRecords(true);
    }
}

void RunStore::saveWaiting()
{
    recordFinished();
    writeMilestones();
}

void RunStore::writeMilestones()
{
    std::erase_if(m_unwrittenMilestones, [this](const std::string& name) {
        const auto failure = writeMilestone(m_folder + progressFolder, name);
        reportSave(failure);
        return !failure;
    });
}

void RunStore::recordFinished()
{
    const auto [paths, failure] = m_keeper.record();
    for (const QString& path : paths) {
        m_index.update(path);
    }
    if (!paths.isEmpty()) {
        m_warned = m_warned && failure;
        publishRecords();
    }
    reportSave(failure);
}

void RunStore::rewrite(const QString& path, const QString& destination, const std::optional<QString>& name)
{
    auto read = readRun(path);
    if (const auto* refusal = std::get_if<Refusal>(&read)) {
        report(refusalText({path, *refusal}));
        return;
    }
    Run& run = std::get<Run>(read);
    run.name = name.value_or(run.name);
    if (const auto failure = writeRun(destination, run)) {
        report(tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(destination), *failure));
    }
}

void RunStore::removeFile(const QString& path)
{
    if (QFile file(path); !file.remove() && file.exists()) {
        report(tr("Cannot delete %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

void RunStore::publishRecords(bool wholeFolder)
{
    QMetaObject::invokeMethod(
        this, [this, refresh = wholeFolder ? m_refreshUnderWay : 0, records = m_index.listing()]() mutable {
            const bool news = m_records != records || refresh > m_lastListed;
            m_records = std::move(records);
            m_lastListed = std::max(m_lastListed, refresh);
            if (news) {
                emit changed();
            }
        });
}

void RunStore::publishUnfinished()
{
    publish(m_unfinished, m_keeper.unfinished());
}

void RunStore::publish(Listing& published, Listing listing)
{
    QMetaObject::invokeMethod(this, [this, &published, listing = std::move(listing)] {
        if (std::exchange(published, listing) != listing) {
            emit changed();
        }
    });
}

void RunStore::reportSave(const std::optional<QString>& failure)
{
    if (failure && !std::exchange(m_warned, true)) {
        report(tr("The game cannot save in %1. The disk may be full, or the folder read-only. You can play "
                  "on, and your earlier runs are safe.\n\n%2")
                   .arg(QDir::toNativeSeparators(m_folder), *failure));
    }
}

void RunStore::report(const QString& message)
{
    QMetaObject::invokeMethod(this, [this, message] { emit problem(message); });
}

} // namespace app
