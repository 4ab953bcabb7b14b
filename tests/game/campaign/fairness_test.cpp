// The experiments of campaign_bench, in brief.

#include "tests/game/campaign/trials.h"

#include <QTest>
#include <set>

using namespace game;
using namespace game::campaign;

class FairnessTest : public QObject {
    Q_OBJECT

    Audit m_audit;

private slots:
    void init() { m_audit = {}; }

    /// Every test also shows that nothing appeared on a bird or fired from off screen in its games.
    void cleanup()
    {
        QCOMPARE_GT(m_audit.appearances, 1000);
        QCOMPARE_GT(m_audit.leastGap, 25);
        QCOMPARE(m_audit.shotsFromOffScreen, 0);
    }
    void withNoDelayEveryDifficultyIsFinished()
    {
        for (const Difficulty difficulty : allDifficulties) {
            const Run run = playByAutopilot(campaignOn(difficulty, 1), 0, m_audit);
            QVERIFY(run.won());
            QCOMPARE(run.stagesCleared(), 6);
            QCOMPARE(countOf(run.events, EventKind::BossPhaseEnded), 12);
        }
    }

    void withAPersonsDelayEachLevelIsHarder()
    {
        constexpr int seeds = 10;
        std::array<int, allDifficulties.size()> cleared{};
        for (std::size_t level = 0; level < cleared.size(); ++level) {
            for (int seed = 1; seed <= seeds; ++seed) {
                cleared[level] +=
                    playByAutopilot(campaignOn(allDifficulties[level], seed), humanDelayTicks, m_audit)
                        .stagesCleared();
            }
        }
        QCOMPARE(cleared[0], seeds * stageCount);
        QVERIFY(std::ranges::is_sorted(cleared, std::greater()));
        QVERIFY(cleared[1] > cleared[2] && cleared[2] > cleared[3]);
    }

    void aSittingBirdLosesByTheSecondStage()
    {
        for (const Vec2 place : sittingPlaces(7, 5)) {
            QCOMPARE_LT(playSitting(place, 1, m_audit).stagesCleared(), 2);
        }
    }

    void aStageLastsTwoToThreeMinutes()
    {
        for (int stage = 0; stage < stageCount; ++stage) {
            const Run run = playByAutopilot(practiceOf(stage, Difficulty::Normal, 1), 0, m_audit);
            QCOMPARE(run.stagesCleared(), 1);
            QVERIFY(run.game.status().seconds >= 120 && run.game.status().seconds <= 180);
        }
    }

    void noBossFightStalls()
    {
        for (int stage = 0; stage < stageCount; ++stage) {
            const Setup setup = practiceOf(stage, Difficulty::Expert, 1);
            QCOMPARE_LT(surveyIdle(setup, m_audit).bossTicks, ticksIn(130));
            QCOMPARE_LT(surveyReckless(setup, m_audit).bossTicks, ticksIn(130));
        }
    }

    void eachWeaponIsTheBestSomewhere()
    {
        std::set<int> best;
        for (int stage = 0; stage < stageCount; ++stage) {
            const WeaponTrial trial = tryWeapons(stage, 2, m_audit);
            best.insert({bestWeapon(trial.enemySeconds), bestWeapon(trial.bossSeconds)});
        }
        QCOMPARE(best.size(), weaponCount);
    }

    void dailyEndsEvenForThePerfect()
    {
        QVERIFY(playByAutopilot(dailyOf(1), 0, m_audit).game.result().over());
    }

    void nothingAppearsOnABirdThatChasesEnemies()
    {
        surveyReckless(practiceOf(2, Difficulty::Hard, 2), m_audit);
    }
};

QTEST_APPLESS_MAIN(FairnessTest)
#include "fairness_test.moc"
