// Medals, practice, taking over and the Daily's calendar, through the real window.
#include "game/campaign/logbook.h"
#include "game/campaign/milestones.h"
#include "game/run/mode_description.h"
#include "tests/app/visit.h"
#include "tests/runs/stored_run.h"
#include "ui/modes/daily/days.h"
#include "ui/modes/mode_description.h"
#include "ui/pages/setup_page.h"
#include "ui/widgets/table.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace visit;
using namespace game::campaign;
using game::Difficulty;
using game::Entry;
using game::ModeId;

namespace {

game::Progress progressOfThePilot(const game::Setup& setup)
{
    game::Session session(setup, game::Session::Pilots::InAllSeats);
    game::Progress progress;
    while (!session.replay().result.over() && session.replay().ticks() < game::ticksIn(1800)) {
        game::Events events;
        session.step({}, events);
        progress.merge(game::newMilestones(progress, setup, session.mode(), events));
    }
    return progress;
}

game::RunSummary dailyRun(QDate seed, const QString& endedAt)
{
    return {.date = QDateTime::fromString(endedAt, Qt::ISODate).toMSecsSinceEpoch(),
            .setup = {.mode = ModeId::Daily, .seed = seed.toString(u"yyyyMMdd").toUInt()},
            .result = {game::Outcome::FinalScore, 10}};
}

} // namespace

class GettingBetterTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void everyMedalHasARuleAndAFaceOfItsOwn()
    {
        std::set<std::string_view> emblems;
        std::size_t count = 0;
        for (const ModeId mode : game::allModes) {
            const ui::MedalFaces faces = ui::presentationOf(mode).medals();
            QVERIFY(!faces.empty());
            QVERIFY(std::ranges::equal(faces, game::describe(mode).medals(), {}, &ui::MedalFace::milestone,
                                       &game::MedalRule::milestone));
            for (const ui::MedalFace& face : faces) {
                emblems.insert(face.emblem.text());
            }
            count += faces.size();
        }
        QCOMPARE_GE(count, 30U);
        QCOMPARE(emblems.size(), count);
    }

    void aClearEarnsOnlyWhatItDeserves()
    {
        const game::Progress easy = progressOfThePilot({ModeId::Campaign, Difficulty::Easy});
        QVERIFY(easy.contains("medal-clear") && easy.contains("medal-first-capture"));
        QVERIFY(!easy.contains("medal-clear-hard") && !easy.contains("medal-every-bird") &&
                !easy.contains("medal-boss-rush"));
        const game::Progress retried =
            progressOfThePilot({ModeId::Campaign, Difficulty::Easy, 1, Entry::Retry, 5});
        QVERIFY(retried.contains("medal-first-boss") && !retried.contains("medal-clear"));
    }

    void aMedalIsShownAndOutlivesItsRun()
    {
        m_home->leaveUnfinished(nearlyOver({ModeId::League, Difficulty::Easy}, true));
        {
            Visit visit;
            visit.continueRun();
            QTRY_COMPARE(visit.state(), "PlayerWins");
            QCOMPARE(visit.texts().filter(u"new medal"_s, Qt::CaseInsensitive).size(), 1);
        }
        QVERIFY(QDir(m_home->folder.filePath(u"space-birds/runs"_s)).removeRecursively());
        Visit visit;
        visit.click(visit.pointOf("Medals"));
        QVERIFY(visit.texts().contains(u"Off the Mark (League, earned): Beat the CPU."));
        QVERIFY(visit.texts().contains(u"Pig Popper (Classic): Score 300 points."));
        QVERIFY(visit.texts().contains(u"Classic: 0 of 6") && visit.texts().contains(u"Score 300 points."));
    }

    void aReplayIsTakenOverAtItsTickAndRanksNowhere()
    {
        Visit visit({.replay = storedRun("campaign")});
        QTRY_COMPARE(visit.state(), "Watching");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_End, Qt::Key_Left, Qt::Key_Left, Qt::Key_T}) {
            visit.tap(key);
        }
        const int tick =
            std::get<app::Run>(app::readRun(storedRun("campaign"))).replay.ticks() - game::ticksIn(10);
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(visit.state(), "Countdown");
            QCOMPARE(visit.ticks(), tick);
            visit.tap(Qt::Key_End, Qt::ControlModifier);
            visit.tap(Qt::Key_R);
        }
        visit.awaitDisk();
        QCOMPARE(visit.runs().summaries().size(), 2U);
        QVERIFY(std::ranges::none_of(visit.runs().summaries(), game::isRanked));
        QVERIFY(visit.runs().progress().empty());
    }

    void aDefeatOffersItsLastFiveSeconds()
    {
        m_home->leaveUnfinished(nearlyOver({ModeId::Campaign, Difficulty::Hard}, false));
        Visit visit;
        visit.continueRun();
        QTRY_COMPARE(visit.state(), "FinalScore");
        const int end = visit.ticks();
        visit.click(visit.pointOf("Practise the last 5 seconds"));
        QCOMPARE(visit.ticks(), end - game::ticksIn(5));

        visit.tap(Qt::Key_End, Qt::ControlModifier);
        QTRY_COMPARE(visit.state(), "FinalScore");
        visit.click(visit.pointOf("Retry Stage"));
        QVERIFY(!visit.game()->request().takenOver);
        QCOMPARE(visit.game()->request().setup.difficulty, Difficulty::Hard);
    }

    void aTakenOverReplayLeadsOnlyToAStageThatWasReached()
    {
        const QString path = m_home->folder.filePath(u"friend.sbreplay"_s);
        const game::Setup third{ModeId::Campaign, Difficulty::Hard, 1, Entry::Retry, 2};
        QCOMPARE(app::writeRun(path, {.replay = playedOut(third, false)}), std::nullopt);
        for (const bool reached : {false, true}) {
            Visit visit({.replay = path});
            QTRY_COMPARE(visit.state(), "Watching");
            if (reached) {
                visit.runs().reach({stageMilestone(2)});
            }
            visit.tap(Qt::Key_T);
            visit.tap(Qt::Key_End, Qt::ControlModifier);
            QTRY_COMPARE(visit.state(), "FinalScore");
            QCOMPARE(visit.texts().contains(u"Retry Stage"), reached);
            visit.tap(Qt::Key_Escape);
            QCOMPARE(visit.state(), "Title");
        }
    }

    void anAssistedRunShowsTheAssistedBest()
    {
        const game::Setup setup{ModeId::Campaign};
        Visit visit;
        for (const bool assisted : {false, true}) {
            game::Replay replay = playedOut(setup, false);
            replay.result.score = assisted ? 300 : 900;
            visit.runs().finish({.date = QDateTime::fromSecsSinceEpoch(replay.result.score),
                                 .assists = {.automaticFire = assisted},
                                 .replay = replay});
            visit.awaitDisk();
        }
        const ui::Preferences preferences{.automaticFire = true};
        app::LiveGame live({.setup = setup}, visit.runs(), preferences);
        game::Events events;
        live.step({}, events);
        QCOMPARE(live.best(), 300);
    }

    void practiceOffersWhatWasReachedAndCountsCaptures()
    {
        game::Setup phase{ModeId::Campaign, Difficulty::Normal, 1, Entry::Practice, 0, quietSeed};
        phase.set(targetOption, static_cast<int>(Target::Boss));
        phase.set(phaseOption, static_cast<int>(BossPhaseId::LoopTheLoop));
        Visit visit;
        visit.runs().reach({phaseMilestone(BossPhaseId::LoopTheLoop)});
        for (const bool captured : {true, false, false}) {
            game::campaign::Logbook log;
            log.attempted.set(static_cast<int>(BossPhaseId::LoopTheLoop));
            log.captured.set(static_cast<int>(BossPhaseId::LoopTheLoop), captured);
            visit.runs().finish({.date = QDateTime::fromSecsSinceEpoch(std::ssize(visit.runs().summaries())),
                                 .replay = {.setup = phase, .result = {game::Outcome::FinalScore, 5}},
                                 .facts = log.facts()});
            visit.awaitDisk();
        }
        for (const char* button : {"Campaign", "The whole campaign", "The whole stage"}) {
            visit.click(visit.pointOf(button));
        }
        QVERIFY(visit.texts().contains(u"Loop the Loop · 1/3"));
        visit.click(visit.pointOf("Start"));
        QCOMPARE(visit.game()->request().setup, phase);
    }

    void aStreakCountsOnlyDaysFlownOnTheDay()
    {
        const ui::daily::FlownDays flown =
            ui::daily::flownDaysOf({dailyRun({2027, 1, 2}, u"2027-01-02T09:00:00Z"_s),
                                    dailyRun({2027, 1, 1}, u"2027-01-02T00:10:00Z"_s),
                                    dailyRun({2026, 12, 31}, u"2026-12-31T23:00:00Z"_s),
                                    dailyRun({2026, 12, 30}, u"2027-01-02T09:30:00Z"_s)});
        QCOMPARE(ui::daily::streakOf(flown, {2027, 1, 2}), 3);
        QCOMPARE(ui::daily::streakOf(flown, {2027, 1, 3}), 3);
        QCOMPARE(ui::daily::streakOf(flown, {2027, 1, 4}), 0);
    }

    void aDailyResultIsCopiedAndAFriendsJoinsTheTableApart()
    {
        const game::Setup day{.mode = ModeId::Daily, .seed = 20270101};
        const QString path = m_home->folder.filePath(u"friend.sbreplay"_s);
        QCOMPARE(app::writeRun(path, {.name = u"Bo"_s, .replay = playedOut(day, true)}), std::nullopt);
        game::Setup mine = day;
        mine.seats[0].character = 1;
        m_home->leaveUnfinished(nearlyOver(mine, true));
        Visit visit({.seed = day.seed});
        visit.continueRun();
        QTRY_COMPARE(visit.state(), "FinalScore");
        visit.click(visit.pointOf("Copy Result"));
        QVERIFY(QApplication::clipboard()->text().startsWith(u"Space Birds Daily 2027-01-01 · "));

        visit.action("Main Menu")->trigger();
        visit.click(visit.pointOf("Daily"));
        emit visit.findChild<ui::SetupPage*>()->friendChosen(path);
        visit.awaitDisk();
        visit.click(visit.pointOf("Calendar and friends"));
        const QAbstractItemModel& table = *visit.findChild<ui::Table*>()->model();
        QCOMPARE(QSet({table.index(0, 0).data().toString(), table.index(1, 0).data().toString()}),
                 QSet({u"Bo"_s, u"You"_s}));
        QCOMPARE(visit.runs().summaries().size(), 1U);
    }
};

QTEST_MAIN(GettingBetterTest)
#include "getting_better_test.moc"
