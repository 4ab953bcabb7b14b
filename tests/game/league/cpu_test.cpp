// The pairings of league_bench, in brief.

#include "game/core/ticks.h"
#include "tests/game/league/series.h"

#include <QTest>

using namespace game;
using namespace game::league;
using namespace game::league::trial;
using enum Difficulty;

namespace {

const Setup stadium = matchIn(ArenaId::Stadium);
const std::array everyArena{stadium, matchIn(ArenaId::Hoops), matchIn(ArenaId::Volley),
                            matchIn(ArenaId::Moon)};

/// How many ticks a CPU takes to touch a ball that its partner, a person, drives toward or leaves alone.
int ticksUntilPartnerTouches(Input personsKeys, int mostTicks)
{
    const Setup setup = matchIn(ArenaId::Stadium, 2);
    League match(setup);
    Cpu partner(setup, 2, skillOf(Hard, ArenaId::Stadium));
    while (match.phase() == Phase::Countdown || match.phaseTicks() < mostTicks) {
        Events events;
        match.step({personsKeys, {}, partner.decide(match)}, events);
        if (std::ranges::any_of(events, [](const Event& event) {
                return event.kind == EventKind::BallHit && event.player == 2;
            })) {
            break;
        }
    }
    return match.phaseTicks();
}

} // namespace

class CpuTest : public QObject {
    Q_OBJECT

private slots:
    void hardBeatsTheOriginalsTactic() { QCOMPARE_GE(playSeries(stadium, cpu(Hard), chaser(), 20).wins, 19); }

    void eachLevelBeatsTheOneBelow()
    {
        std::vector<Setup> matches(everyArena.begin(), everyArena.end());
        matches.push_back({.mode = ModeId::League, .rules = 1});
        for (const Setup& match : matches) {
            QCOMPARE_GE(playSeries(match, cpu(Hard), cpu(Normal), 8).wins, 6);
            QCOMPARE_GE(playSeries(match, cpu(Normal), cpu(Easy), 8).wins, 6);
        }
    }

    void aNoviceBeatsEasyAndABlindScriptDoesNot()
    {
        for (const Setup& match : everyArena) {
            for (const Device device : {Device::Keyboard, Device::Mouse}) {
                QCOMPARE_GE(playSeries(match, novice(device), cpu(Easy), 20).wins, 8);
            }
            QCOMPARE_LE(playSeries(match, blind({.forwardTicks = 1}), cpu(Easy), 20).wins, 3);
        }
    }

    void carryingTheBallToAndFroDoesNotStallAMatch()
    {
        const Entrant staller = blind({.forwardTicks = 30, .backTicks = 30, .jumpPeriod = 1});
        QCOMPARE(playSeries(matchIn(ArenaId::Hoops), cpu(Easy), staller, 20).wins, 20);
    }

    void aLevelIsItsOwnMatch()
    {
        for (const Difficulty level : {Easy, Normal, Hard}) {
            const Series series = playSeries(stadium, cpu(level), cpu(level), 30);
            // Wider than the benchmark's 40 to 60%, as chance counts for more in few matches.
            QVERIFY(series.leftWins >= 10 && series.leftWins <= 20);
            QVERIFY(series.medianSeconds() >= 120 && series.medianSeconds() <= 300);
            QCOMPARE_LT(series.ownGoals, series.conceded * (level == Hard ? 0.15 : 0.2));
        }
    }

    void everyLevelBeatsAParkedKartWithinFiveMinutes()
    {
        for (const Setup& match : everyArena) {
            for (const Difficulty level : {Easy, Normal, Hard}) {
                const Series series = playSeries(match, cpu(level), parker(), 8);
                QCOMPARE(series.wins, 8);
                QCOMPARE_LE(series.seconds.back(), 300);
            }
        }
    }

    void onlyHardMakesAHabitOfFlying()
    {
        const Series hard = playSeries(stadium, cpu(Hard), cpu(Hard), 4);
        const Series easy = playSeries(stadium, cpu(Easy), cpu(Easy), 4);
        QCOMPARE_GT(hard.habits.highTicks, hard.playTicks / 10);
        QCOMPARE_LT(easy.habits.highTicks, easy.playTicks / 100);
    }

    void flipsWinMatches()
    {
        const Series series = playSeries(stadium, cpuWithoutFlips(Hard), cpu(Hard), 12);
        QCOMPARE(series.habits.flips, 0);
        QCOMPARE_LE(series.wins, 3);
    }

    void aPairThatCooperatesBeatsOneThatDoesNot()
    {
        QCOMPARE_GE(playSeries(matchIn(ArenaId::Stadium, 2), cpu(Hard), loneCpu(Hard), 10).wins, 7);
    }

    void aPartnerLeavesYouYourBallUnlessYouStandStill()
    {
        QCOMPARE(ticksUntilPartnerTouches({.moveX = 70}, 70), 70);
        QCOMPARE_LT(ticksUntilPartnerTouches({}, ticksIn(4)), ticksIn(4));
    }

    void eachRivalLeadsInItsOwnHabit()
    {
        const auto measures = [](const Series& series) {
            const Habits& seen = series.habits;
            const auto rate = [&](float count) { return series.perMinute(count); };
            return std::array{-series.meanUpfield(), rate(seen.highTicks),  rate(seen.rams),
                              rate(seen.flips),      rate(seen.carryTicks), rate(seen.wallTicks),
                              rate(seen.boostTicks), series.meanUpfield()};
        };
        std::vector<std::array<double, rivalCount>> table;
        for (int rival = 0; rival <= rivalCount; ++rival) {
            table.push_back(
                measures(playSeries(stadium, cpu(Normal, static_cast<Rival>(rival)), cpu(Normal), 4)));
        }
        for (int habit = 0; habit < rivalCount; ++habit) {
            const auto leader =
                std::ranges::max_element(table, {}, [&](const auto& row) { return row[habit]; });
            QCOMPARE(leader - table.begin(), habit + 1);
        }
    }
};

QTEST_APPLESS_MAIN(CpuTest)
#include "cpu_test.moc"
