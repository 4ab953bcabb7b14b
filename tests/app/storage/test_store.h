#pragma once

#include "app/storage/run_store.h"
#include "tests/app/storage/sample_runs.h"

#include <QTemporaryDir>
#include <QTest>

namespace samples {

/// A data folder that does not exist yet, with an awkward name.
struct DataFolder {
    QTemporaryDir parent;
    QString path = parent.filePath(QStringLiteral("mis pájaros [%1]"));
    QString runs = path + QStringLiteral("/runs/");
    QString unfinished = path + QStringLiteral("/unfinished/");
};

inline QStringList filesIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::Files);
}

/// A store as the game has it once it has started.
class TestStore : public app::RunStore {
public:
    enum class Start : std::uint8_t { Listed, Unlisted };

    explicit TestStore(const DataFolder& folder, Start start = Start::Listed) : RunStore(folder.path)
    {
        connect(this, &RunStore::problem, this, [this](const QString& message) { problems << message; });
        refresh();
        if (start == Start::Listed) {
            awaitListing();
        }
    }

    void awaitListing() const
    {
        while (!listed()) {
            QTest::qWait(1);
        }
    }

    /// Waits for the writes, and takes in their news.
    void settle()
    {
        flush();
        QCoreApplication::sendPostedEvents(this);
    }

    void checkpoint(const app::Run& run)
    {
        begin();
        keep(run);
        settle();
    }

    /// Says whether it is a new best.
    bool record(const app::Run& run)
    {
        finish(run);
        awaitListing();
        settle();
        const auto standing = game::standingOf(run.summary(), summaries());
        return standing && standing->newBest();
    }

    std::optional<app::Run> resume()
    {
        return unfinished().empty() ? std::nullopt
                                    : RunStore::resume(QString::fromStdString(unfinished().front().path));
    }
    QString newestPath() const { return QString::fromStdString(summaries().front().path); }
    std::optional<game::RunSummary> best(const game::Category& category) const
    {
        return game::bestOf(summaries(), category);
    }

    QStringList problems;
};

} // namespace samples
