#include "game/campaign/milestones.h"
#include "tests/app/storage/test_store.h"

using namespace Qt::StringLiterals;
using namespace samples;
using app::Refusal;
using game::ModeId;
using game::Outcome;

class RunStoreTest : public QObject {
    Q_OBJECT

private slots:
    void lookingCreatesNothing()
    {
        const DataFolder folder;
        QVERIFY(TestStore(folder).summaries().empty());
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
        QVERIFY(holds(app::readRun(store.newestPath()), scored(1, 50)));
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
        other.replay.setup = {.mode = ModeId::Daily, .seed = 4};
        QVERIFY(store.record(other));
        other.date = other.date.addSecs(1);
        QVERIFY(!store.record(other));
        other.replay.setup.seed = 5;
        QVERIFY(store.record(other));
        QCOMPARE(store.best({})->setup.seed, 2);
        QCOMPARE(store.best({.assisted = true})->result.score, 10);
        QVERIFY(!store.best({{ModeId::Campaign}}));
    }

    void anotherCopysScoreCountsAtOnce()
    {
        const DataFolder folder;
        TestStore first(folder);
        TestStore second(folder);
        QVERIFY(first.record(scored(1, 23)));
        QVERIFY(!second.record(scored(2, 1)));
    }

    void leagueKeepsARecordInstead()
    {
        const DataFolder folder;
        TestStore store(folder);
        const auto match = [&](game::Result result, int players) {
            app::Run run = madeUp({.mode = ModeId::League, .players = players}, 600,
                                  [] { return std::pair(game::Input{}, 600); });
            run.replay.result = result;
            return store.record(run);
        };
        QVERIFY(!match({Outcome::PlayerWins, 5, 3}, 1));
        match({Outcome::PlayerWins, 5, 0}, 1);
        QVERIFY(QFile::copy(store.newestPath(), folder.runs + u"copy.sbreplay"_s));
        match({Outcome::CpuWins, 1, 5}, 1);
        match({Outcome::PlayerWins, 5, 4}, 2);
        QCOMPARE(game::matchRecordOf(store.summaries(),
                                     game::categoryOf({ModeId::League, game::Difficulty::Normal})),
                 (game::MatchRecord{2, 1, 11, 8}));
        QCOMPARE(
            game::matchRecordOf(store.summaries(), game::categoryOf({ModeId::League, game::Difficulty::Hard}))
                .matches(),
            0);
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
        const QList<app::RefusedFile> expected{{folder.runs + u"a.sbreplay"_s, Refusal::Empty},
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
        const QString path = store.newestPath();
        const QString copy = folder.parent.filePath(u"cópia.sbreplay"_s);
        run.name = u"../../%2"_s;
        store.rename(path, run.name);
        store.exportTo(path, copy);
        store.settle();
        QCOMPARE(store.summaries()[0].name, run.name.toStdString());
        QCOMPARE(store.newestPath(), path);
        QVERIFY(holds(app::readRun(copy), run));
        QCOMPARE(store.problems, QStringList());

        store.exportTo(path, copy + u"/below a file"_s);
        store.remove(path);
        store.rename(path, run.name);
        store.settle();
        QCOMPARE(store.problems.size(), 2);
        QVERIFY(store.summaries().empty());
        QCOMPARE(filesIn(folder.runs), QStringList());
    }

    void unfinishedRunsAreOfferedNewestFirst()
    {
        const DataFolder folder;
        TestStore store(folder);
        store.checkpoint(started(1));
        QVERIFY(store.unfinished().empty());
        store.checkpoint(started(2));
        store.release();
        store.settle();
        QCOMPARE(store.unfinished().front().setup.seed, 2);
        QCOMPARE(store.resume(), started(2));
        store.record(scored(2, 50));
        QCOMPARE(store.resume(), started(1));
        store.record(scored(1, 50));
        QVERIFY(store.unfinished().empty());
        QCOMPARE(filesIn(folder.unfinished), QStringList());
    }

    void onlyOneCopyContinuesARun()
    {
        const DataFolder folder;
        TestStore(folder).checkpoint(started(1));
        TestStore first(folder);
        TestStore second(folder);
        QCOMPARE(first.resume(), started(1));
        QVERIFY(TestStore(folder).unfinished().empty());
        QVERIFY(!second.unfinished().empty());
        QCOMPARE(second.resume(), std::nullopt);
        QCOMPARE(second.problems.size(), 1);
        QVERIFY(second.unfinished().empty());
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
        QVERIFY(TestStore(folder).unfinished().empty());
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
        QCOMPARE(store.refused(), (QList<app::RefusedFile>{{damaged, Refusal::Altered}}));
        QCOMPARE(store.resume(), started(1));
    }

    void progressNeverGoesDown()
    {
        const DataFolder folder;
        TestStore first(folder);
        TestStore second(folder);
        QCOMPARE(game::campaign::furthestStage(first.progress()), 0);
        first.reach({game::campaign::stageMilestone(4)});
        first.reach({game::campaign::stageMilestone(1)});
        QCOMPARE(game::campaign::furthestStage(first.progress()), 4);
        first.flush();
        second.reach({game::campaign::stageMilestone(2)});
        second.flush();
        QCOMPARE(game::campaign::furthestStage(TestStore(folder).progress()), 4);
    }
};

QTEST_GUILESS_MAIN(RunStoreTest)
#include "run_store_test.moc"
