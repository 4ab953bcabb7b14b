// The experiments of campaign_bench, in brief.

#include "tests/game/campaign/trials.h"

#include <QTest>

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
            const Run run =
                playByAutopilot(campaignOn(difficulty, 1, birdFor(static_cast<int>(difficulty))), 0, m_audit);
            QVERIFY(run.won());
            QCOMPARE(run.stagesCleared(), 6);
            // Six mid-bosses, and six bosses with a fourth phase from Hard on.
            QCOMPARE(run.game.logbook().attempted.count(), difficulty < Difficulty::Hard ? 24 : 30);
        }
    }

    void withAPersonsDelayEachLevelIsHarder()
    {
        constexpr int seeds = 10;
        std::array<int, allDifficulties.size()> cleared{};
        for (std::size_t level = 0; level < cleared.size(); ++level) {
            for (int seed = 1; seed <= seeds; ++seed) {
                const Setup setup = campaignOn(allDifficulties[level], seed, birdFor(seed));
                cleared[level] += playByAutopilot(setup, humanDelayTicks, m_audit).stagesCleared();
            }
        }
        QCOMPARE(cleared[0], seeds * stageCount);
        QVERIFY(std::ranges::is_sorted(cleared, std::greater()));
        QVERIFY(cleared[1] > cleared[2] && cleared[2] > cleared[3]);
    }

    void greedPaysDoubleAndCostsLives()
    {
        std::array<std::int64_t, 2> scores{};
        std::array<int, 2> livesLost{};
        for (int seed = 1; seed <= 3; ++seed) {
            for (const int style : {0, 1}) {
                const Run run =
                    playByAutopilot(campaignOn(Difficulty::Normal, seed, birdFor(seed)), humanDelayTicks,
                                    m_audit, static_cast<Autopilot::Style>(style));
                scores.at(style) += run.game.result().score;
                livesLost.at(style) += run.game.logbook().livesLost;
                QCOMPARE_LT(run.thinTicks, run.ticksAfterLessons / 10);
            }
        }
        QCOMPARE_GT(scores[1], 2 * scores[0]);
        QCOMPARE_GT(livesLost[1], livesLost[0]);
    }

    void aSittingBirdLosesByTheSecondStage()
    {
        int turn = 0;
        for (const Vec2 place : sittingPlaces(7, 5)) {
            QCOMPARE_LT(playSitting(place, 1, birdFor(++turn), m_audit).stagesCleared(), 2);
        }
    }

    void aStageLastsTwoToThreeMinutes()
    {
        for (int stage = 0; stage < stageCount; ++stage) {
            const Run run = playByAutopilot(practiceOf(stage, campaignOn(Difficulty::Normal, 1)), 0, m_audit);
            QCOMPARE(run.stagesCleared(), 1);
            QVERIFY(run.game.status().seconds >= 120 && run.game.status().seconds <= 180);
        }
    }

    void everyPhaseCanBeCapturedAndNoneStalls()
    {
        int mostBullets = 0;
        const auto practices = phasePractices(campaignOn(Difficulty::Expert, 1));
        QCOMPARE(practices.size(), bossPhaseIdCount - 1);
        for (const auto& [id, practice] : practices) {
            QVERIFY2(canCapture(practice, 50, m_audit), qPrintable(QString::number(static_cast<int>(id))));
            const Run idle = surveyIdle(practice, m_audit);
            QCOMPARE(idle.game.logbook().phasesTimedOut, 1);
            QCOMPARE_LT(idle.game.status().seconds, 65);
            QCOMPARE_LT(surveyReckless(practice, m_audit).game.status().seconds, 65);
            mostBullets = std::max(mostBullets, idle.mostBullets);
        }
        QCOMPARE_GT(mostBullets, 800);
    }

    void eachBirdAndWeaponIsTheBestAgainstSomeBoss()
    {
        std::set<int> birds;
        std::set<int> weapons;
        for (int stage = 0; stage <= extraStage; ++stage) {
            const BossTrial trial = tryBoss(stage, 1, m_audit);
            birds.insert(quickest(trial.byBird));
            weapons.insert(quickest(trial.byWeapon));
        }
        QCOMPARE(birds.size(), birdKindCount);
        QCOMPARE(weapons.size(), weaponCount);
    }

    void dailyEndsEvenForThePerfect()
    {
        const Run run = playByAutopilot(dailyOf(1), 0, m_audit);
        QVERIFY(run.game.result().over());
        QCOMPARE_GE(run.stagesCleared(), 2);
    }

    void nothingAppearsOnABirdThatChasesEnemies()
    {
        for (int stage = 0; stage <= extraStage; ++stage) {
            surveyReckless(practiceOf(stage, campaignOn(Difficulty::Hard, 2)), m_audit);
        }
    }
};

QTEST_APPLESS_MAIN(FairnessTest)
#include "fairness_test.moc"
