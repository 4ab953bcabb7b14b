#include "tests/app/storage/test_store.h"

using namespace Qt::StringLiterals;
using namespace samples;
using game::ModeId;
using game::Outcome;
using ui::Refusal;

class RunStoreTest : public QObject {
    Q_OBJECT

private slots:
    void lookingCreatesNothing()
    {
        const DataFolder folder;
        QVERIFY(TestStore(folder).summaries().isEmpty());
        QVERIFY(!QFile::exists(folder.path));
    }

    void aFinishedRunReplacesItsCheckpoint()
    {
        const DataFolder folder;
        {
            app::RunStore store(folder.path);
            store.begin();
            store.keep(started(1));
            store.finish(scored(1, 50));
            store.keep(started(1));
        }
        QCOMPARE(filesIn(folder.unfinished), QStringList());
        const TestStore store(folder);
        QCOMPARE(store.summaries().size(), 1);
        QVERIFY(holds(app::readRun(store.summaries()[0].path), scored(1, 50)));
    }

    void aNewBestBeatsItsOwnCategory()
    {
        const DataFolder folder;
        TestStore store(folder);
        QVERIFY(!store.record(scored(1, 0)));
        QVERIFY(store.record(scored(2, 50)));
        QVERIFY(!store.record(scored(3, 50)));
        app::Run other = scored(4, 10);
        other.assists.slowed = true;
        QVERIFY(store.record(other));
        other.replay.setup.mode = ModeId::Daily;
        QVERIFY(store.record(other));
        QVERIFY(!store.record(other));
        other.replay.setup.seed = 5;
        QVERIFY(store.record(other));
        QCOMPARE(store.best({})->setup.seed, 2);
        QCOMPARE(store.best({.assisted = true})->result.score, 10);
        QVERIFY(!store.best({.mode = ModeId::Campaign}));
    }

    void leagueKeepsARecordInstead()
    {
        const DataFolder folder;
        TestStore store(folder);
        const auto match = [&](game::Result result, int players) {
            return store.record(
                {.replay = {.setup = {.mode = ModeId::League, .players = players}, .result = result}});
        };
        QVERIFY(!match({Outcome::PlayerWins, 5, 3}, 1));
        match({Outcome::PlayerWins, 5, 0}, 1);
        match({Outcome::CpuWins, 1, 5}, 1);
        match({Outcome::PlayerWins, 5, 4}, 2);
        QCOMPARE(store.leagueRecord(game::Difficulty::Normal), (ui::LeagueRecord{2, 1, 11, 8}));
        QCOMPARE(store.leagueRecord(game::Difficulty::Hard).matches(), 0);
    }

    void badFilesAreNamedAndHideNothing()
    {
        const DataFolder folder;
        TestStore store(folder);
        store.record(scored(1, 50));
        QByteArray bytes = app::encodeRun(scored(2, 60));
        put(folder.runs + u"Copy.SBReplay"_s, bytes);
        put(folder.runs + u"notes.txt"_s, "Not ours");
        put(folder.runs + u"a.sbreplay"_s, "");
        put(folder.runs + u"b.sbreplay"_s, bytes.chopped(1));
        bytes.back() = 'x';
        put(folder.runs + u"c.sbreplay"_s, bytes);
        QDir().mkdir(folder.runs + u"d.sbreplay"_s);
        store.refresh();
        QTRY_COMPARE(store.summaries().size(), 2);
        QCOMPARE(store.summaries()[0].result.score, 60);
        const QList<ui::RefusedFile> expected{{folder.runs + u"a.sbreplay"_s, Refusal::Empty},
                                              {folder.runs + u"b.sbreplay"_s, Refusal::Truncated},
                                              {folder.runs + u"c.sbreplay"_s, Refusal::Altered},
                                              {folder.runs + u"d.sbreplay"_s, Refusal::NotAFile}};
        QCOMPARE(store.refused(), expected);
        QCOMPARE(filesIn(folder.runs).size(), 6);

        put(folder.runs + u"a.sbreplay"_s, app::encodeRun(scored(3, 70)));
        QFile::remove(folder.runs + u"b.sbreplay"_s);
        store.refresh();
        QTRY_COMPARE(store.refused(), expected.sliced(2));
        QCOMPARE(store.best({})->result.score, 70);
    }

    void aRunIsRenamedExportedAndDeleted()
    {
        const DataFolder folder;
        TestStore store(folder);
        app::Run run = scored(1, 50);
        store.record(run);
        const QString path = store.summaries()[0].path;
        const QString copy = folder.parent.filePath(u"cópia.sbreplay"_s);
        run.name = u"../../%2"_s;
        store.rename(path, run.name);
        store.exportTo(path, copy);
        store.settle();
        QCOMPARE(store.summaries()[0].name, run.name);
        QCOMPARE(store.summaries()[0].path, path);
        QVERIFY(holds(app::readRun(copy), run));
        QCOMPARE(store.problems, QStringList());

        store.exportTo(path, copy + u"/below a file"_s);
        store.remove(path);
        store.rename(path, run.name);
        store.settle();
        QCOMPARE(store.problems.size(), 2);
        QVERIFY(store.summaries().isEmpty());
        QCOMPARE(filesIn(folder.runs), QStringList());
    }

    void unfinishedRunsAreOfferedNewestFirst()
    {
        const DataFolder folder;
        TestStore store(folder);
        store.checkpoint(started(1));
        QVERIFY(!store.newestUnfinished());
        store.checkpoint(started(2));
        store.release();
        store.settle();
        QCOMPARE(store.newestUnfinished()->setup.seed, 2);
        QCOMPARE(store.resume(), started(2));
        store.record(scored(2, 50));
        QCOMPARE(store.resume(), started(1));
        store.record(scored(1, 50));
        QVERIFY(!store.newestUnfinished());
        QCOMPARE(filesIn(folder.unfinished), QStringList());
    }

    void onlyOneCopyContinuesARun()
    {
        const DataFolder folder;
        TestStore(folder).checkpoint(started(1));
        TestStore first(folder);
        TestStore second(folder);
        QCOMPARE(first.resume(), started(1));
        QVERIFY(!TestStore(folder).newestUnfinished());
        QVERIFY(second.newestUnfinished());
        QCOMPARE(second.resume(), std::nullopt);
        QCOMPARE(second.problems.size(), 1);
        QVERIFY(!second.newestUnfinished());
    }

    void aLockThatNobodyHoldsHidesNothing()
    {
        const DataFolder folder;
        TestStore(folder).checkpoint(started(1));
        QVERIFY(put(folder.unfinished + filesIn(folder.unfinished)[0] + u".lock"_s, ""));
        QCOMPARE(TestStore(folder).resume(), started(1));
    }

    void aCheckpointThatOutlivedItsRecordIsNotOffered()
    {
        const DataFolder folder;
        TestStore(folder).record(scored(1, 50));
        QDir().mkpath(folder.unfinished);
        QVERIFY(put(folder.unfinished + filesIn(folder.runs)[0], app::encodeRun(started(1))));
        QVERIFY(!TestStore(folder).newestUnfinished());
        QCOMPARE(filesIn(folder.unfinished), QStringList());
    }

    void aLargeDamagedCheckpointHidesNoOther()
    {
        const DataFolder folder;
        TestStore(folder).checkpoint(started(1));
        const QString damaged = folder.unfinished + u"large.sbreplay"_s;
        put(damaged, app::encodeRun(mouseRun(game::ticksIn(600), 2)).chopped(1) + 'x');
        TestStore store(folder);
        QCOMPARE(store.resume(), std::nullopt);
        store.settle();
        QCOMPARE(store.refused(), (QList<ui::RefusedFile>{{damaged, Refusal::Altered}}));
        QCOMPARE(store.resume(), started(1));
    }

    void progressNeverGoesDown()
    {
        const DataFolder folder;
        TestStore first(folder);
        TestStore second(folder);
        QCOMPARE(first.furthestStage(), 0);
        first.reachStage(4);
        first.reachStage(1);
        QCOMPARE(first.furthestStage(), 4);
        first.flush();
        second.reachStage(2);
        second.flush();
        QCOMPARE(TestStore(folder).furthestStage(), 4);
    }
};

QTEST_GUILESS_MAIN(RunStoreTest)
#include "run_store_test.moc"
