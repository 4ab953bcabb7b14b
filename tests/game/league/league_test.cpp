// Matches, their options and statistics, and training.

#include "game/league/milestones.h"
#include "game/run/mode_description.h"
#include "game/run/ranking.h"
#include "tests/game/inputs.h"
#include "tests/game/league/drill_solver.h"
#include "tests/game/league/series.h"

#include <QTest>

using namespace game;
using namespace game::league;
using trial::allArenas;
using trial::matchIn;

namespace {

const Setup usual = matchIn(ArenaId::Stadium);

Setup with(Setup setup, const Option& option, int value)
{
    setup.set(option, value);
    return setup;
}

/// A match in which CPUs drive some seats, and nobody the others.
struct Match : League {
    Match(const Setup& setup, std::initializer_list<int> seats, Difficulty level = Difficulty::Hard)
        : League(setup)
    {
        for (const int seat : seats) {
            cpus[seat].emplace(setup, seat, skillOf(level, tuning().arena.id));
        }
    }

    Events playUntil(const std::function<bool()>& done)
    {
        Events events;
        for (int tick = 0; tick < ticksIn(900) && !done(); ++tick) {
            Inputs inputs;
            std::ranges::transform(cpus, inputs.begin(),
                                   [&](auto& cpu) { return cpu ? cpu->decide(*this) : Input{}; });
            step(inputs, events);
            ++ticks;
        }
        return events;
    }
    Events playUntil(Phase wanted)
    {
        return playUntil([&] { return phase() == wanted; });
    }
    Events playToEnd()
    {
        return playUntil([&] { return result().over(); });
    }

    std::array<std::optional<Cpu>, maxKarts> cpus;
    int ticks = 0;
};

} // namespace

class LeagueTest : public QObject {
    Q_OBJECT

private slots:
    void aKickOffCountsDownFromThreeAndHoldsTheKarts()
    {
        League match(usual);
        const Vec2 start = match.world().karts[0].at;
        QList<int> beats;
        while (match.phase() == Phase::Countdown) {
            for (const Event& event : hold(match, rightKey)) {
                beats += event.kind == EventKind::CountdownBeat ? QList{event.amount} : QList<int>();
            }
        }
        QCOMPARE(beats, QList<int>({3, 2, 1}));
        QCOMPARE(match.world().karts[0].at, start);
        Setup other = usual;
        other.seed = 1;
        QVERIFY(League(other).world().karts[0].at != start);
    }

    void noGoalComesWithinThreeSecondsOfAKickOff()
    {
        for (const ArenaId arena : allArenas) {
            QCOMPARE(trial::playSeries(matchIn(arena), trial::cpu(Difficulty::Easy), trial::parker(), 4)
                         .quickGoals,
                     0);
        }
        QCOMPARE(trial::playSeries(usual, trial::cpu(Difficulty::Hard), trial::parker(), 4).quickGoals, 0);
    }

    void aGoalBlastsTheKartsAndIsReplayedUntilSkipped()
    {
        for (const InputButton skip : {InputButton::Jump, InputButton::Boost}) {
            Match match(usual, {0});
            match.playUntil(Phase::Goal);
            QCOMPARE_LT(match.world().karts[0].velocity.x, -4);
            match.playUntil(Phase::GoalReplay);
            hold(match, holding(skip));
            hold(match, {}, 60);
            QCOMPARE(match.phase(), Phase::GoalReplay);
            hold(match, holding(skip));
            QCOMPARE(match.phase(), Phase::Countdown);
            QCOMPARE(match.result(), (Result{Outcome::Undecided, 1, 0}));
        }
    }

    void theFifthGoalEndsTheMatchAtEitherEnd()
    {
        for (const Setup& setup : {usual, withSidesSwapped(usual)}) {
            for (const int seat : {0, 1}) {
                Match match(setup, {seat});
                const Events events = match.playUntil([&] { return match.decided(); });
                QCOMPARE(countOf(events, EventKind::GoalScored), 5);
                QCOMPARE(countOf(events, EventKind::MatchPoint), 1);
                match.playUntil(Phase::GoalReplay);
                QVERIFY(!match.result().over());
                match.playToEnd();
                QCOMPARE(match.result(),
                         seat == 0 ? Result({Outcome::PlayerWins, 5, 0}) : Result({Outcome::CpuWins, 0, 5}));
                QCOMPARE(match.status().karts[seat].goals +
                             match.status().teams[setup.seats[1 - seat].team].ownGoals,
                         5);
                QCOMPARE(match.status().seconds, match.ticks / ticksPerSecond);
            }
        }
    }

    void aMatchUnderTheFirstRulesEndsWithoutAReplay()
    {
        Match match({.mode = ModeId::League, .rules = 1}, {0});
        match.playUntil([&] { return match.decided(); });
        QCOMPARE_GE(match.status().teams[0].shots, 5);
        QCOMPARE_GT(match.status().teams[0].possessionPercent, 80);
        hold(match, {}, match.tuning().match.celebrationTicks);
        QCOMPARE(match.result(), (Result{Outcome::PlayerWins, 5, 0}));
    }

    void endingConcedesToTheCpuButNotToAPerson()
    {
        const auto endedAt = [](int players, int goals, const Seats& seats = usualSeats, int teamSize = 1) {
            Setup setup = matchIn(ArenaId::Stadium, teamSize);
            setup.players = players;
            setup.seats = seats;
            Match match(setup, {0});
            match.playUntil([&] { return match.result().score == goals; });
            match.end();
            return match.result().outcome;
        };
        QCOMPARE(endedAt(1, 1), Outcome::CpuWins);
        QCOMPARE(endedAt(1, 5), Outcome::PlayerWins);
        QCOMPARE(endedAt(2, 1), Outcome::PlayerWins);
        QCOMPARE(endedAt(2, 0), Outcome::FinalScore);
        QCOMPARE(endedAt(2, 1, {{{1}, {1}, {0}, {0}}}, 2), Outcome::CpuWins);
    }

    void aHandicapIsAHeadStartThatFollowsItsSeat()
    {
        const Setup setup = with(with(usual, goalsOption, 3), handicapOption, -2);
        for (const Setup& seated : {setup, withSidesSwapped(setup)}) {
            Match match(seated, {1});
            QCOMPARE(match.result(), (Result{Outcome::Undecided, 0, 2}));
            QCOMPARE(countOf(match.playToEnd(), EventKind::GoalScored), 1);
            QCOMPARE(match.result(), (Result{Outcome::CpuWins, 0, 3}));
        }
    }

    void aClockEndsTheMatchOnceTheBallIsDown()
    {
        Match ahead(with(with(usual, minutesOption, 1), handicapOption, 1), {});
        QCOMPARE(ahead.status().secondsLeft, 60);
        QCOMPARE(countOf(ahead.playToEnd(), EventKind::FullTime), 1);
        QCOMPARE(ahead.result(), (Result{Outcome::PlayerWins, 1, 0}));
        QCOMPARE(ahead.status().secondsLeft, 0);

        Match rout(with(usual, minutesOption, 1), {1});
        rout.playToEnd();
        QCOMPARE(rout.result().outcome, Outcome::CpuWins);
        QCOMPARE_GT(rout.result().rivalScore, 5);
    }

    void aLevelMatchGoesOnToAGoldenGoal()
    {
        Match match(with(usual, minutesOption, 1), {0});
        QCOMPARE(countOf(hold(match, {}, ticksIn(90)), EventKind::GoldenGoal), 1);
        QVERIFY(match.status().goldenGoal && !match.decided());
        match.playToEnd();
        QCOMPARE(match.result(), (Result{Outcome::PlayerWins, 1, 0}));
    }

    void theStatisticsAddUp()
    {
        Events all;
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            Setup setup = with(matchIn(allArenas[seed % arenaCount], 2), handicapOption, seed % 3);
            setup.seed = seed;
            Match match(setup, {0, 1, 2, 3}, seed < 16 ? Difficulty::Easy : Difficulty::Normal);
            const Events events = match.playToEnd();
            all.insert(all.end(), events.begin(), events.end());
            const Status status = match.status();
            for (int team = 0; team < teamCount; ++team) {
                const TeamStatus& own = status.teams[team];
                const TeamStatus& other = status.teams[opponentOf(team)];
                const int scored = status.karts[team].goals + status.karts[team + 2].goals;
                QCOMPARE(own.goals, own.headStart + scored + other.ownGoals);
                QCOMPARE_GE(own.shots, scored + other.saves);
                QCOMPARE(own.possessionPercent + other.possessionPercent, 100);
            }
            QCOMPARE(countOf(events, EventKind::Saved), status.teams[0].saves + status.teams[1].saves);
            QCOMPARE(countOf(events, EventKind::OwnGoal),
                     status.teams[0].ownGoals + status.teams[1].ownGoals);
        }
        using enum EventKind;
        for (const EventKind kind : {Saved, OwnGoal, Flipped, PowerHit, PostHit}) {
            QCOMPARE_GT(countOf(all, kind), 0);
        }
    }

    void onlySetupsThatCanBePlayedAreAllowed()
    {
        const auto allowed = [](const Setup& setup) { return describe(ModeId::League).allows(setup); };
        Setup four = matchIn(ArenaId::Moon, 2);
        four.players = 4;
        QVERIFY(allowed(four) && allowed(withSidesSwapped(four)));
        QVERIFY(!allowed(with(four, teamSizeOption, 1)));
        four.seats[1].team = 0;
        QVERIFY(!allowed(four));

        Setup rival = usual;
        rival.seats[1].character = rivalCount;
        QVERIFY(allowed(rival));
        ++rival.seats[1].character;
        QVERIFY(!allowed(rival));

        QVERIFY(!allowed(with(with(usual, goalsOption, 2), handicapOption, -2)));
        QVERIFY(allowed(with(matchIn(ArenaId::Hoops), freePlayOption, 1)));
        QVERIFY(!allowed(with(matchIn(ArenaId::Hoops), drillOption, 1)));
        QVERIFY(!allowed(withSidesSwapped(trial::drillSetup(1))));
        QVERIFY(!allowed(withSidesSwapped({.mode = ModeId::League, .rules = 1})));
        for (const Option& option : {arenaOption, drillOption}) {
            Setup setup = with(usual, option, 1);
            QVERIFY(allowed(setup));
            setup.rules = 1;
            QVERIFY(!allowed(setup));
        }
    }

    void aRecordHoldsAtEitherEndAndLeavesOutTraining()
    {
        const auto won = [](const Setup& setup) {
            return RunSummary{.setup = setup, .result = {Outcome::PlayerWins, 5, 2}, .ticks = ticksIn(100)};
        };
        const RunSummaries runs{won(usual), won(withSidesSwapped(matchIn(ArenaId::Moon))),
                                won(matchIn(ArenaId::Moon, 2)), won(with(usual, handicapOption, 3))};
        QCOMPARE(matchRecordOf(runs, categoryOf(usual)), (MatchRecord{2, 0, 10, 4}));
        QVERIFY(!counts(won(trial::drillSetup(1))) && !counts(won(with(usual, freePlayOption, 1))));
    }

    void freePlayGoesOnUntilItIsEnded()
    {
        for (const ArenaId arena : allArenas) {
            Match practice(with(matchIn(arena), freePlayOption, 1), {0});
            practice.playUntil([&] { return practice.result().score == 12; });
            QVERIFY(!practice.decided());
            practice.end();
            QCOMPARE(practice.result(), (Result{Outcome::FinalScore, 12}));
        }
    }

    void everyDrillHasAGoldToWinAndNoMedalForNothing()
    {
        for (int number = 1; number <= drillCount; ++number) {
            const Setup setup = trial::drillSetup(number);
            const auto gradeFor = [&](const std::vector<Input>& keys) {
                Mode drill = startGame(setup);
                Events events;
                for (const Input input : keys) {
                    drill.step({input}, events);
                }
                Progress progress;
                describe(setup.mode).noteProgress(setup, drill, events, progress);
                return std::pair(bestGrade(progress, number), numberIn(drill.facts(), "medal"));
            };
            const QByteArray name = QByteArray::number(number);
            QVERIFY2(gradeFor(trial::solveDrill(setup)) ==
                         std::pair(std::optional(Grade::Gold), std::int64_t{3}),
                     name);
            QVERIFY2(gradeFor(std::vector<Input>(ticksIn(70))) ==
                         std::pair(std::optional(Grade::None), std::int64_t{0}),
                     name);
        }
    }
};

QTEST_APPLESS_MAIN(LeagueTest)
#include "league_test.moc"
