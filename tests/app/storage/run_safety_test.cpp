#include "tests/app/storage/child_process.h"
#include "tests/app/storage/test_store.h"

#include <QThread>

#include <csignal>
#include <set>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace samples;

namespace {

/// Plays `count` runs with seeds from `firstSeed` on, and tells each seed once its checkpoint is safe.
void playRuns(const Child& child, const DataFolder& folder, int firstSeed, int count)
{
    TestStore store(folder, TestStore::Start::Unlisted);
    for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
        store.checkpoint(started(seed));
        child.tell(seed);
        store.release();
        store.settle();
        if (const auto resumed = store.resume()) { // It may be another's, or another may have taken it.
            store.keep(*resumed);
            store.finish(scored(resumed->replay.setup.seed, 1));
        }
        store.settle();
        if (!store.summaries().empty()) {
            store.rename(QString::fromStdString(store.summaries().back().path), QString::number(seed));
        }
    }
}

/// The seed of every whole record, after finishing each run that is on offer.
std::multiset<int> seedsKeptIn(const DataFolder& folder)
{
    TestStore store(folder);
    while (const auto run = store.resume()) {
        store.record(scored(run->replay.setup.seed, 1));
    }
    std::multiset<int> seeds;
    for (const game::RunSummary& summary : store.summaries()) {
        seeds.insert(
            std::get<app::Run>(app::readRun(QString::fromStdString(summary.path))).replay.setup.seed);
    }
    return seeds;
}

/// Any file fails to grow beyond `bytes`, as on a full disk.
void limitFileSize(rlim_t bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

} // namespace

class RunSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredKillsLoseNothingAndRepeatNothing()
    {
        const DataFolder folder;
        game::Random random(1);
        QList<int> promised;
        for (int round = 0; round < 200; ++round) {
            const Child child([&](const Child& self) { playRuns(self, folder, round * 1000, 1000); });
            child.waitForNews();
            QThread::usleep(random.below(10'000));
            child.kill();
            promised << child.wait();
        }
        const std::multiset<int> kept = seedsKeptIn(folder);
        QCOMPARE_GE(promised.size(), 200);
        for (const int seed : std::as_const(promised)) {
            QCOMPARE(kept.count(seed), 1);
        }
        QCOMPARE(TestStore(folder).refused().size(), 0);
    }

    void twoCopiesAtOnceLoseNothing()
    {
        const DataFolder folder;
        const Child first([&](const Child& self) { playRuns(self, folder, 0, 40); });
        const Child second([&](const Child& self) { playRuns(self, folder, 40, 40); });
        const QList<int> promised = first.wait() + second.wait();
        QCOMPARE(promised.size(), 80);
        QCOMPARE(seedsKeptIn(folder), std::multiset<int>(promised.begin(), promised.end()));
        QCOMPARE(filesIn(folder.unfinished), QStringList());
    }

    void aFullDiskGivesOneMessageAndSpoilsNothing_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("no room at all") << 0;
        QTest::newRow("room for half a file") << 400;
    }
    void aFullDiskGivesOneMessageAndSpoilsNothing()
    {
        QFETCH(int, room);
        const DataFolder folder;
        TestStore(folder).record(scored(1, 50));
        TestStore(folder).checkpoint(started(2));
        const Child child([&](const Child& self) {
            limitFileSize(room);
            TestStore store(folder);
            self.tell(store.resume() == started(2));
            store.keep(started(2));
            store.keep(started(2));
            store.record(scored(2, 60));
            self.tell(store.problems.size());
            store.rename(store.newestPath(), u"Other"_s);
            store.settle();
            self.tell(store.problems.size());
        });
        QCOMPARE(child.wait(), QList<int>({true, 1, 2}));
        TestStore store(folder);
        QCOMPARE(filesIn(folder.runs).size(), 1);
        QVERIFY(holds(app::readRun(store.newestPath()), scored(1, 50)));
        QCOMPARE(store.resume(), started(2));
    }

    void runsAndMilestonesWaitUntilTheFolderCanBeWritten()
    {
        const DataFolder folder;
        QVERIFY(put(folder.path, "A file in the folder's place"));
        TestStore store(folder);
        for (const int seed : {1, 2}) {
            store.checkpoint(started(seed));
            store.reach({std::to_string(seed)});
            store.record(scored(seed, 50));
        }
        QCOMPARE(store.problems.size(), 1);
        QVERIFY(store.problems[0].contains(folder.path));

        QVERIFY(QFile::remove(folder.path));
        store.checkpoint(started(3));
        QCOMPARE(store.summaries().size(), 2);
        QCOMPARE(TestStore(folder).progress(), game::Progress({"1", "2"}));
    }

    void aPipeOrADeviceIsRefusedAtOnce()
    {
        const DataFolder folder;
        const QString path = folder.parent.filePath(u"pipe.sbreplay"_s);
        QCOMPARE(mkfifo(QFile::encodeName(path).constData(), 0600), 0);
        QCOMPARE(refusalOf(app::readRun(path)), app::Refusal::NotAFile);
        QCOMPARE(refusalOf(app::readRun(u"/dev/zero"_s)), app::Refusal::NotAFile);
        QVERIFY(app::writeRun(path, started(1)));
    }

    void aFileWithoutPermissionIsUnreadable()
    {
        const DataFolder folder;
        const QString path = folder.parent.filePath(u"private.sbreplay"_s);
        put(path, app::encodeRun(started(1)));
        QVERIFY(QFile::setPermissions(path, {}) && chmod(qPrintable(folder.parent.path()), 0711) == 0);
        const Child child([&](const Child& self) {
            constexpr uid_t nobody = 65534; // Permissions do not bind root.
            self.tell((geteuid() != 0 || seteuid(nobody) == 0) &&
                      refusalOf(app::readRun(path)) == app::Refusal::Unreadable);
        });
        QCOMPARE(child.wait(), QList<int>{true});
    }
};

QTEST_GUILESS_MAIN(RunSafetyTest)
#include "run_safety_test.moc"
