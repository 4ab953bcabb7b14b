#include "app/storage/run_store.h"

#include "app/storage/campaign_progress.h"
#include "ui/run_text.h"

#include <QSemaphore>

namespace app {
namespace {

constexpr int listingPriority = -1;
constexpr QLatin1StringView recordFolder{"/runs"};
constexpr QLatin1StringView checkpointFolder{"/unfinished"};
constexpr QLatin1StringView progressFolder{"/progress"};

} // namespace

RunStore::RunStore(const QString& dataFolder, QObject* parent)
    : QObject(parent), m_folder(QDir::cleanPath(dataFolder)), m_index(m_folder + recordFolder),
      m_keeper(m_folder + recordFolder, m_folder + checkpointFolder)
{
    m_worker.setMaxThreadCount(1);
}

RunStore::~RunStore()
{
    m_closing = true;
    m_worker.waitForDone();
    m_keeper.record(); // A last try for any that the disk has refused so far.
}

void RunStore::refresh()
{
    work([this] {
        QMetaObject::invokeMethod(
            this, [this, stage = readFurthestStage(m_folder + progressFolder)] { noteStage(stage); });
        publishUnfinished();
        const bool underWay = m_index.passing();
        m_index.startPass();
        if (!underWay) {
            continueListing();
        }
    });
}

void RunStore::flush()
{
    workAndWait([this] { recordFinished(); });
}

std::optional<ui::RunSummary> RunStore::best(const ui::Category& category) const
{
    return ui::bestOf(summaries(), category);
}

ui::LeagueRecord RunStore::leagueRecord(game::Difficulty level, bool assisted) const
{
    return ui::leagueRecordOf(summaries(), level, assisted);
}

void RunStore::begin()
{
    work([this] { m_keeper.begin(); });
}

void RunStore::keep(Run run)
{
    // Shared, because the thread pool copies its jobs.
    work([this, kept = std::make_shared<Run>(std::move(run))] {
        recordFinished();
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

bool RunStore::finish(Run run)
{
    const ui::RunSummary summary = run.summary();
    work([this, finished = std::make_shared<Run>(std::move(run))] {
        m_keeper.finish(std::move(*finished));
        recordFinished();
    });
    const auto before = best(summary.category());
    return m_listed && summary.ranked() && summary.result.score > (before ? before->result.score : 0);
}

std::optional<ui::RunSummary> RunStore::newestUnfinished() const
{
    return m_unfinished.runs.isEmpty() ? std::nullopt : std::optional(m_unfinished.runs.first());
}

std::optional<Run> RunStore::resume()
{
    if (m_unfinished.runs.isEmpty()) {
        return std::nullopt;
    }
    const QString path = m_unfinished.runs.takeFirst().path;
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
        if (QFile file(path); !file.remove() && file.exists()) {
            report(tr("Cannot delete %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
        }
        m_index.update(path);
        publishRecords();
    });
}

void RunStore::reachStage(int stage)
{
    if (stage > 0 && stage < game::stageCount) {
        work([this, stage] { reportSave(writeStageReached(m_folder + progressFolder, stage)); });
        noteStage(stage);
    }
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

void RunStore::noteStage(int stage)
{
    if (stage > m_furthestStage) {
        m_furthestStage = stage;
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
    if (const auto* refusal = std::get_if<ui::Refusal>(&read)) {
        report(ui::refusalText({path, *refusal}));
        return;
    }
    Run& run = std::get<Run>(read);
    run.name = name.value_or(run.name);
    if (const auto failure = writeRun(destination, run)) {
        report(tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(destination), *failure));
    }
}

void RunStore::publishRecords(bool wholeFolder)
{
    QMetaObject::invokeMethod(this, [this, wholeFolder, records = m_index.listing()] {
        const bool firstListing = wholeFolder && !std::exchange(m_listed, true);
        if (std::exchange(m_records, records) != records || firstListing) {
            emit changed();
        }
    });
}

void RunStore::publishUnfinished()
{
    QMetaObject::invokeMethod(this, [this, unfinished = m_keeper.unfinished()] {
        if (std::exchange(m_unfinished, unfinished) != unfinished) {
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
