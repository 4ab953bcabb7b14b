// The pairings of league_bench, in brief.

#include "tests/game/league/series.h"

#include <QTest>

using namespace game::league::trial;
using enum game::Difficulty;

class CpuTest : public QObject {
    Q_OBJECT

private slots:
    void hardBeatsTheOriginalsTactic() { QCOMPARE_GE(playSeries(cpu(Hard), chaser(), 20).wins, 19); }

    void eachLevelBeatsTheOneBelow()
    {
        QCOMPARE_GE(playSeries(cpu(Hard), cpu(Normal), 20).wins, 15);
        QCOMPARE_GE(playSeries(cpu(Normal), cpu(Easy), 20).wins, 15);
    }

    void aNoviceBeatsEasy()
    {
        for (const Device device : {Device::Keyboard, Device::Mouse}) {
            QCOMPARE_GE(playSeries(novice(device), cpu(Easy), 30).wins, 12);
        }
    }

    void aLevelIsItsOwnMatch()
    {
        for (const game::Difficulty level : {Easy, Normal, Hard}) {
            const Series series = playSeries(cpu(level), cpu(level), 60);
            // Wider than the benchmark's 40 to 60%, as chance counts for more in few matches.
            QVERIFY(series.leftWins >= 20 && series.leftWins <= 40);
            QVERIFY(series.medianSeconds() >= 120 && series.medianSeconds() <= 300);
            QVERIFY(level != Hard || series.ownGoals < series.conceded * 0.15);
        }
    }

    void everyLevelBeatsAParkedKartWithinFiveMinutes()
    {
        for (const game::Difficulty level : {Easy, Normal, Hard}) {
            const Series series = playSeries(cpu(level), parker(), 30);
            QCOMPARE(series.wins, 30);
            QCOMPARE_LE(series.seconds.back(), 300);
        }
    }

    void onlyHardMakesAHabitOfFlying()
    {
        const Series hard = playSeries(cpu(Hard), cpu(Hard), 4);
        const Series easy = playSeries(cpu(Easy), cpu(Easy), 4);
        QCOMPARE_GT(hard.flyingTouches, hard.touches / 4);
        QCOMPARE_LT(easy.flyingTouches, easy.touches / 8);
    }
};

QTEST_APPLESS_MAIN(CpuTest)
#include "cpu_test.moc"
