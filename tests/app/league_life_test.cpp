// Cups, training, joining and rivalry, through the real window.
#include "game/core/random.h"
#include "game/league/cup.h"
#include "game/league/milestones.h"
#include "game/league/options.h"
#include "game/league/rivalry.h"
#include "game/run/mode_description.h"
#include "tests/app/visit.h"
#include "ui/pages/end_page.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace visit;
using namespace game::league;
using game::ModeId;
using game::Outcome;

namespace {

/// Plays the rest of a season, or a new one, with made-up scores. Returns the rivals that were met.
QList<int> playSeason(game::Progress& progress, const std::function<bool()>& wins)
{
    QList<int> rivals;
    do {
        const game::Setup match = Season::latest(1, progress).nextMatch(0);
        const int goals = match.get(goalsOption);
        rivals << (game::isValid(match) ? match.seats[1].character : -1);
        noteCupMatch(match,
                     wins() ? game::Result{Outcome::PlayerWins, goals, 1}
                            : game::Result{Outcome::CpuWins, 0, goals},
                     progress);
    } while (!Season::latest(1, progress).champion() && rivals.size() < 20);
    return rivals;
}

game::Setup firstRound()
{
    return Season::latest(1, {}).nextMatch(0);
}

/// The first round, with a player who sits still, up to the first tick of which `stop` is true.
game::Replay firstRoundUntil(const std::function<bool(const game::Mode&)>& stop)
{
    game::Session session(firstRound());
    game::Events unheard;
    while (!stop(session.mode()) && session.replay().ticks() < game::ticksIn(3600)) {
        session.step({}, unheard);
    }
    return session.replay();
}

game::Replay firstRoundAGoalDown()
{
    return firstRoundUntil([](const game::Mode& match) { return match.result().rivalScore > 0; });
}

TableRow playersRow(const game::Progress& progress)
{
    const Season season = Season::latest(1, progress);
    return *std::ranges::find(season.table(), Rival::None, &TableRow::driver);
}

void answerWhetherToConcede(Visit& visit, bool concede)
{
    QTRY_VERIFY(visit.says("Concede it?"));
    if (concede) {
        visit.tap(Qt::Key_Right);
    }
    visit.tap(Qt::Key_Return);
}

} // namespace

class LeagueLifeTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void everyoneMeetsEveryoneAndTheTopTwoPlayTheFinal()
    {
        game::Progress progress;
        game::Random random(1);
        int finals = 0;
        for (int season = 0; season < 30; ++season) {
            const QList<int> rivals = playSeason(progress, [&random] { return random.chance(0.7F); });
            const Season played = Season::latest(1, progress);
            const std::vector<TableRow>& table = played.table();
            const bool finalist = table[0].driver == Rival::None || table[1].driver == Rival::None;
            finals += finalist ? 1 : 0;
            QCOMPARE(rivals.first(8), QList({1, 2, 3, 4, 5, 6, 7, 8}));
            QCOMPARE(rivals.size(), finalist ? 9 : 8);
            QVERIFY(played.champion() == table[0].driver || played.champion() == table[1].driver);
            QVERIFY(
                std::ranges::all_of(table, [](const TableRow& row) { return row.wins + row.losses == 8; }));
            QVERIFY(std::ranges::is_sorted(table, std::greater(), &TableRow::wins));
        }
        QVERIFY(finals > 0 && finals < 30);
    }

    void onlyWinningTheFinalOpensTheNextCup()
    {
        game::Progress progress;
        int round = 0;
        playSeason(progress, [&round] { return ++round < finalRound; });
        QVERIFY(!isCupOpen(2, progress));
        playSeason(progress, [] { return true; });
        QVERIFY(isCupOpen(2, progress) && !isCupOpen(3, progress));
    }

    void aSeasonGoesOnWhereItWasEvenWithItsRunsDeleted()
    {
        {
            Visit visit;
            for (const char* button : {"League", "Match", "Start"}) {
                visit.click(visit.pointOf(button));
            }
            visit.tap(Qt::Key_End, Qt::ControlModifier);
            QVERIFY(visit.texts().contains(u"0–3"));
            visit.tap(Qt::Key_R);
            QCOMPARE(visit.game()->request().setup.get(roundOption), 2);
        }
        QVERIFY(QDir(m_home->folder.filePath(u"space-birds/runs"_s)).removeRecursively());
        Visit visit;
        visit.click(visit.pointOf("League"));
        visit.click(visit.pointOf("Match"));
        QCOMPARE(visit.texts().filter(u"Round 2: "_s).size(), 1);
        QCOMPARE(visit.settings().setup(ModeId::League).get(cupOption), 0);
    }

    void restartingACupMatchRecordsIt_data()
    {
        QTest::addColumn<bool>("decided");
        QTest::newRow("a goal down") << false;
        QTest::newRow("after the deciding goal") << true;
    }

    void restartingACupMatchRecordsIt()
    {
        QFETCH(const bool, decided);
        m_home->leaveUnfinished(decided ? firstRoundUntil(&game::Mode::decided) : firstRoundAGoalDown());
        Visit visit;
        visit.awaitDisk();
        visit.continueRun();
        visit.tap(Qt::Key_N, Qt::ControlModifier);
        if (!decided) {
            answerWhetherToConcede(visit, false);
            QCOMPARE(visit.state(), "Paused");
            QCOMPARE(playersRow(visit.runs().progress()).goalsAgainst, 0);
            visit.tap(Qt::Key_N, Qt::ControlModifier);
            answerWhetherToConcede(visit, true);
        }
        QCOMPARE(visit.game()->request().setup.get(roundOption), 2);
        QCOMPARE(playersRow(visit.runs().progress()).goalsAgainst, 3);
        visit.waitTicks();

        visit.tap(Qt::Key_N, Qt::ControlModifier); // Before the kick-off, nothing is lost.
        QCOMPARE(visit.game()->request().setup.get(roundOption), 2);
    }

    void startingTheCupTakesUpItsUnfinishedRound()
    {
        const game::Replay left = firstRoundAGoalDown();
        m_home->leaveUnfinished(left);
        Visit visit;
        visit.awaitDisk();
        QCOMPARE(visit.texts().filter(u"Bronze Cup · Round 1"_s).size(), 1);
        for (const char* button : {"League", "Match", "Start"}) {
            visit.click(visit.pointOf(button));
        }
        QCOMPARE(visit.ticks(), left.ticks());
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        answerWhetherToConcede(visit, true);
        QVERIFY(visit.texts().contains(u"Awarded 0–3"));
    }

    void onlyARoundThatCountsOffersNoRestart_data()
    {
        QTest::addColumn<bool>("takenOver");
        QTest::newRow("played from the start") << false;
        QTest::newRow("taken over from a replay") << true;
    }

    void onlyARoundThatCountsOffersNoRestart()
    {
        QFETCH(const bool, takenOver);
        m_home->leaveUnfinished(firstRoundAGoalDown(), {.takenOver = takenOver});
        Visit visit;
        visit.awaitDisk();
        visit.click(visit.pointOf("Continue"));
        QCOMPARE(visit.state(), "Paused");
        QCOMPARE(visit.texts().contains(u"Restart"), takenOver);
        visit.tap(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(visit.game()->request().takenOver != nullptr, takenOver);
    }

    void discardingACupMatchConcedesItOnceItHasBegun_data()
    {
        QTest::addColumn<bool>("begun");
        QTest::newRow("a goal down") << true;
        QTest::newRow("before the kick-off") << false;
    }

    void discardingACupMatchConcedesItOnceItHasBegun()
    {
        QFETCH(const bool, begun);
        m_home->leaveUnfinished(
            begun ? firstRoundAGoalDown()
                  : firstRoundUntil([ticks = 0](const game::Mode&) mutable { return ++ticks > 9; }));
        Visit visit;
        visit.awaitDisk();
        visit.click(visit.pointOf("Unfinished"));
        visit.click(visit.pointOf("Discard"));
        QVERIFY(visit.says("Round 1"));
        QCOMPARE(visit.texts().contains(u"Concede"), begun);
        visit.tap(Qt::Key_Right);
        visit.tap(Qt::Key_Return);
        visit.awaitDisk();
        QCOMPARE(m_home->runs("unfinished").size(), 0U);
        QCOMPARE(m_home->runs().size(), begun ? 1U : 0U);
        QCOMPARE(playersRow(visit.runs().progress()).goalsAgainst, begun ? 3 : 0);
    }

    void theCupAndTheDrillsFitTheSmallestWindow()
    {
        Visit visit;
        visit.runs().reach({trophyMilestone(1)}); // It adds the row for the kart.
        visit.resize(640, 480);
        visit.click(visit.pointOf("League"));
        for (const char* kindBefore : {"Match", "Cup"}) {
            visit.click(visit.pointOf(kindBefore));
            QTRY_COMPARE(visit.view()->findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        }
        QVERIFY(visit.texts().contains(u"10 · Aerial"));
    }

    void aDrawIsNotCelebrated()
    {
        Visit visit;
        for (const char* button : {"League", "Easy", "Normal", "Hard", "Start"}) {
            visit.click(visit.pointOf(button));
        }
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(visit.texts().contains(u"A draw"));
        QVERIFY(visit.view()->findChild<ui::EndPage*>()->jingle().sound == ui::neutralJingle.sound);
    }

    void theFirstResultOfARoundStands()
    {
        game::Progress progress;
        noteCupMatch(firstRound(), {Outcome::PlayerWins, 3, 1}, progress);
        const game::Progress won = progress;
        game::Session conceded(firstRound());
        game::Events events;
        conceded.end(events);
        progress.merge(game::newMilestones(progress, firstRound(), conceded.mode(), events));
        QVERIFY(progress == won);

        progress.clear();
        progress.merge(game::newMilestones(progress, firstRound(), conceded.mode(), events));
        noteCupMatch(firstRound(), {Outcome::PlayerWins, 3, 0}, progress);
        QCOMPARE(playersRow(progress).losses, 1);
    }

    void aFriendsKartEarnsNoMedal()
    {
        const auto medalsFor = [](int players, int seat) {
            const game::Setup setup{.mode = ModeId::League, .players = players};
            return game::newMilestones({}, setup, game::startGame(setup),
                                       {{.kind = game::EventKind::PowerHit, .player = seat},
                                        {.kind = game::EventKind::OwnGoal, .player = seat}})
                .size();
        };
        QCOMPARE(medalsFor(1, 0), 2U);
        QCOMPARE(medalsFor(1, 1), 0U);
        QCOMPARE(medalsFor(2, 1), 0U);
    }

    void aRematchSwapsSidesAndKeepsTheSeries()
    {
        Visit visit({.mode = ModeId::League});
        for (int match = 1; match <= 2; ++match) {
            visit.tap(Qt::Key_End, Qt::ControlModifier);
            QCOMPARE(visit.texts().contains(u"Series: CPU 2–0 Bird"), match == 2);
            visit.tap(Qt::Key_R);
            QCOMPARE(visit.game()->request().setup.seats[0].team, match % 2);
        }
    }

    void eachPairOfNamesHasARecordWhoeverSitsWhere()
    {
        const auto match = [](const char* first, const char* second, int goals, int rivalGoals) {
            return game::RunSummary{.setup = {.mode = ModeId::League, .players = 2},
                                    .result = {Outcome::PlayerWins, goals, rivalGoals},
                                    .ticks = 6000,
                                    .seatNames = {first, second}};
        };
        const game::RunSummaries runs{match("Ana", "Bo", 5, 1), match("Bo", "Ana", 2, 5),
                                      match("Bo", "Ana", 5, 0), match("Ana", "Cy", 5, 0),
                                      match("Ana", "", 5, 0)};
        QVERIFY(recordBetween(runs, runs[0]) == (game::MatchRecord{2, 1, 10, 8}));
        QVERIFY(recordBetween(runs, runs[1]) == (game::MatchRecord{1, 2, 8, 10}));
        QVERIFY(!recordBetween(runs, runs[4]));
    }

    void playersJoinByPressingAndPickASide()
    {
        Visit visit;
        visit.click(visit.pointOf("League"));
        visit.click(visit.pointOf("Join by pressing a button…"));
        visit.stroke(QEvent::KeyPress, Qt::Key_F, 41);
        visit.tap(Qt::Key_Space);
        visit.tap(Qt::Key_Space);
        visit.tap(Qt::Key_Return);
        visit.click(visit.pointOf("Start"));
        const game::Setup& setup = visit.game()->request().setup;
        QVERIFY(setup.players == 2 && kartCountOf(setup) == 4 && setup.seats[0].team == 0 &&
                setup.seats[1].team == 0);
        visit.hold(Qt::Key_Left);
        visit.waitTicks();
        QCOMPARE(visit.lastInput(0).moveX, 0);
        QCOMPARE(visit.lastInput(1).moveX, -game::Input::fullTilt);
    }

    void theSecondPlayerIsOnTheLeftAndBothAreNamed()
    {
        Visit visit;
        for (const char* button : {"League", "Easy", "Normal", "Hard"}) {
            visit.click(visit.pointOf(button));
        }
        const auto fields = visit.view()->findChildren<QLineEdit*>();
        QTest::keyClicks(fields.at(0), u"Ana"_s);
        QTest::keyClicks(fields.at(1), u"<b>Bo"_s);
        visit.click(visit.pointOf("Start"));
        QCOMPARE(visit.game()->request().setup.seats[1].team, 0);
        QVERIFY(visit.texts().contains(u"Ana") && visit.texts().contains(u"<b>Bo"));
    }

    void theFirstVisitOffersDrillsAndEachLeadsToTheNext()
    {
        Visit visit;
        visit.click(visit.pointOf("League"));
        QVERIFY(visit.texts().contains(u"New here?"));
        visit.click(visit.pointOf("First Shot"));
        QCOMPARE(visit.game()->request().setup.get(drillOption), 1);
        visit.tap(Qt::Key_End, Qt::ControlModifier);
        visit.click(visit.pointOf("Next Drill"));
        QCOMPARE(visit.game()->request().setup.get(drillOption), 2);
        visit.action("Main Menu")->trigger();
        visit.awaitDisk();
        visit.click(visit.pointOf("League"));
        QVERIFY(visit.texts().contains(u"Training"));
        visit.press("Training");
        QVERIFY(visit.texts().contains(u"Match"));
        QVERIFY(!visit.texts().contains(u"New here?"));
    }

    void aClickOnTheListChoosesADrill()
    {
        Visit visit;
        for (const char* button : {"League", "Match", "Cup"}) {
            visit.press(button);
        }
        settle();
        for (const QLabel* label : visit.view()->findChildren<QLabel*>()) {
            if (label->text() == u"10 · Aerial") {
                visit.click(label->mapTo(&visit, label->rect().center()));
            }
        }
        visit.press("Start");
        QCOMPARE(visit.game()->request().setup.get(drillOption), 10);
    }

    void theCommandLineChoosesForOneStartOnly()
    {
        for (const bool demo : {false, true}) {
            const Visit visit(
                {.mode = ModeId::League, .demo = demo, .flags = {{"arena", 4}, {"team-size", 2}}});
            QCOMPARE(visit.game()->request().setup.get(arenaOption), static_cast<int>(ArenaId::Moon));
            QCOMPARE(kartCountOf(visit.game()->request().setup), 4);
        }
        QVERIFY(Visit().settings().setup(ModeId::League).options.empty());
    }
};

QTEST_MAIN(LeagueLifeTest)
#include "league_life_test.moc"
