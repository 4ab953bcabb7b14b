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

    void aNoviceBeatsEasy()
    {
        for (const Device device : {Device::Keyboard, Device::Mouse}) {
            QCOMPARE_GE(playSeries({.mode = ModeId::League}, novice(device), cpu(Easy), 30).wins, 12);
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
