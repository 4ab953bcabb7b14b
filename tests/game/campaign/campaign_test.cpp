#include "game/campaign/rules1/enemies/kinds.h"
#include "game/daily/director.h"
#include "tests/game/campaign/sky.h"

#include <QTest>

using namespace game;
using namespace game::campaign;
using rules1::escort, rules1::largeRock, rules1::mine, rules1::smallRock, rules1::well;

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void aHitCostsALifeAndGivesARespite()
    {
        Sky sky;
        QCOMPARE(sky.bird.lives, 3);
        for (int shot = 0; shot < 5; ++shot) {
            sky.shootAt(sky.bird);
            hold(sky, {}, 20);
        }
        QCOMPARE(sky.bird.lives, 2);
        for (int shot = 0; shot < 2; ++shot) {
            hold(sky, {}, 180);
            sky.shootAt(sky.bird);
            hold(sky, {}, 10);
        }
        QCOMPARE(sky.bird.lives, 0);
        QVERIFY(sky.fatality && length(sky.fatality->at - sky.bird.at) < 8);
    }

    void aShieldTakesOneHit()
    {
        Sky sky;
        dropGift(sky, Gift::Shield, sky.bird.at);
        sky.shootAt(sky.bird);
        QCOMPARE(countOf(hold(sky, {}, 20), EventKind::ShieldBroken), 1);
        QVERIFY(sky.bird.lives == 3 && !sky.bird.shielded);
    }

    void giftsAddLivesBombsAndUpToThreeWeaponLevels()
    {
        Sky sky;
        for (const Gift gift : {Gift::Life, Gift::Bomb, Gift::Weapon, Gift::Weapon, Gift::Weapon}) {
            dropGift(sky, gift, sky.bird.at);
        }
        hold(sky, {});
        QVERIFY(sky.bird.lives == 4 && sky.bird.bombs == 4 && sky.bird.weaponLevel == 3);
    }

    void aNearMissScoresOnceAndDoesNoHarm()
    {
        Sky sky;
        sky.shootAt(sky.bird, 10);
        sky.shootAt(sky.bird, 40);
        QCOMPARE(countOf(hold(sky, {}, 40), EventKind::NearMiss), 1);
        QCOMPARE(sky.score.points(), 20);
        QCOMPARE(sky.bird.lives, 3);
    }

    void aHeldBombKeyDropsOneBombThatClearsEveryShot()
    {
        Sky sky;
        for (const Vec2 place : sittingPlaces(4, 3)) {
            sky.bullets.push_back({.at = place});
        }
        hold(sky, holding(InputButton::Bomb), 80);
        QVERIFY(sky.bullets.empty());
        QCOMPARE(sky.bird.bombs, 2);
    }

    void theSlowKeyMoreThanHalvesTheSpeed()
    {
        Sky fast;
        Sky slow;
        hold(fast, rightKey, 30);
        hold(slow, holding(InputButton::Focus, rightKey), 30);
        QVERIFY(slow.bird.at.x > midField && slow.bird.at.x - midField < (fast.bird.at.x - midField) / 2);
    }

    void aChainMultipliesFadesAndBreaks()
    {
        Score score(rules1::ruleset().tuning);
        for (int kill = 0; kill < 20; ++kill) {
            score.countKill(100);
        }
        QCOMPARE(score.points(), 10 * 100 + 10 * 200);
        QCOMPARE(score.multiplier(), 3);
        for (int tick = 0; tick < ticksIn(2.5); ++tick) {
            score.step();
        }
        QCOMPARE(score.multiplier(), 2);
        score.countHit();
        QCOMPARE(score.multiplier(), 1);
    }

    void onlyPiercingPassesAShieldAndOnlyHomingTurns()
    {
        for (const Weapon weapon : allWeapons) {
            const auto hits = [weapon](const EnemyKind& kind, Vec2 offset) {
                Sky sky;
                sky.bird.weapon = weapon;
                sky.hang(kind, sky.bird.at + offset);
                return countOf(hold(sky, holding(InputButton::Fire), 60), EventKind::EnemyHit) > 0;
            };
            QCOMPARE(hits(escort, {0, -80}), weapon == Weapon::Piercing);
            QCOMPARE(hits(largeRock, {200, -250}), weapon == Weapon::Homing);
        }
    }

    void aLargeRockSplitsAndAMineSetsOffItsNeighbour()
    {
        Sky sky;
        sky.hang(largeRock, {100, 100});
        sky.hang(mine, {500, 100});
        sky.hang(mine, {550, 100});
        hold(sky, {});
        hurt(sky, sky.enemies[0], 1000, 0);
        hurt(sky, sky.enemies[1], 1000, 0);
        hold(sky, {}, 60);
        QCOMPARE(std::ranges::count(sky.enemies, &smallRock, &Enemy::kind), 3);
        QCOMPARE(sky.enemies.size(), 3);
    }

    void aWellDragsABirdThatCanStillEscape()
    {
        Sky sky;
        sky.hang(well, sky.bird.at + Vec2{90, 0});
        hold(sky, {}, 20);
        QCOMPARE_GT(sky.bird.at.x, midField + 10);
        hold(sky, leftKey, 20);
        QCOMPARE_LT(sky.bird.at.x, midField - 20);
    }

    void aHeavyAttackIsAnnouncedBeforeItHurts()
    {
        Sky sky;
        announce(sky, {.at = {midField, 100}, .radius = 5, .burnTicks = 10});
        QCOMPARE(countOf(hold(sky, {}, 50), EventKind::AttackAnnounced), 1);
        QCOMPARE(sky.bird.lives, 3);
        hold(sky, {}, 10);
        QCOMPARE(sky.bird.lives, 2);
    }

    void partnersPlayOnUntilBothHaveFallen()
    {
        Sky sky(forTwo());
        for (Bird& bird : sky.birds) {
            QVERIFY(!sky.fatality);
            bird.lives = 1;
            sky.shootAt(bird);
            hold(sky, {}, 60);
        }
        QVERIFY(sky.fatality);
    }

    void theLessonsComeOneByOneAndGoOnceObeyed()
    {
        Shooter game = shooterOf(campaignOn(Difficulty::Easy, 1));
        QList<Lesson> shown;
        for (int tick = 0; tick < ticksIn(30); ++tick) {
            game.world().birds.front().safeTicks = 2;
            hold(game, {});
            if (const Lesson lesson = game.status().lesson;
                lesson != Lesson::None && !shown.contains(lesson)) {
                shown << lesson;
            }
        }
        QCOMPARE(shown, QList<Lesson>({Lesson::Move, Lesson::Fire, Lesson::Pickup, Lesson::Focus,
                                       Lesson::Bomb, Lesson::FillMeter}));
        game.world().birds.front().meter = 1;
        QCOMPARE(game.status().lesson, Lesson::SpendMeter);
        hold(game, holding(InputButton::Special));
        QVERIFY(game.status().lesson != Lesson::SpendMeter);

        game = shooterOf(campaignOn(Difficulty::Easy, 1));
        hold(game, {}, ticksIn(4));
        hold(game, leftKey);
        QCOMPARE(game.status().lesson, Lesson::Fire);
        hold(game, holding(InputButton::Fire));
        QCOMPARE(game.status().lesson, Lesson::None);
    }

    void skippingTheStoryTeachesNoFiringButHoldingOnDoes()
    {
        for (const auto& [heldTicks, lesson] : {std::pair(10, Lesson::Fire), {ticksIn(2), Lesson::None}}) {
            Setup setup = campaignOn(Difficulty::Easy, 1);
            setup.set(storyOption, 1);
            Shooter game = shooterOf(setup);
            hold(game, {}, ticksIn(1));
            hold(game, holding(InputButton::Fire), heldTicks);
            hold(game, leftKey);
            hold(game, {}, ticksIn(3));
            QCOMPARE(game.status().lesson, lesson);
        }
    }

    void aRetryGoesOnToTheEndingAndPracticeStopsAtItsTally()
    {
        Audit audit;
        Setup setup = practiceOf(4, campaignOn(Difficulty::Easy, 1));
        const Run practice = playByAutopilot(setup, 0, audit);
        QCOMPARE(practice.game.result().outcome, Outcome::FinalScore);
        QCOMPARE(practice.game.status().tally.clearBonus, 50000);
        setup.entry = Entry::Retry;
        const Run retry = playByAutopilot(setup, 0, audit);
        QVERIFY(retry.won() && retry.stagesCleared() == 2);
    }

    void dailysWavesDependOnTheSeedAlone()
    {
        const auto wavesOf = [](int seed, Input input) {
            World world(daily::rules2().twistFor(seed).tuning, dailyOf(seed));
            daily::Director director(daily::rules2(), seed);
            QList<std::pair<const EnemyKind*, float>> sent;
            for (Status status; status.wave < 40; director.report(world, status)) {
                const std::size_t before = world.arrivals.size();
                director.step(world);
                // What a boss sends, and when its fight ends, are up to the player.
                for (std::size_t index = before; index < world.arrivals.size() && !status.boss; ++index) {
                    sent.emplace_back(world.arrivals[index].enemy.kind, world.arrivals[index].enemy.at.x);
                }
                world.birds.front().safeTicks = 2;
                world.step({input});
                world.events.clear();
                status.boss.reset();
            }
            return sent;
        };
        QCOMPARE_GT(wavesOf(1, {}).size(), 200);
        QVERIFY(wavesOf(1, {}) == wavesOf(1, holding(InputButton::Fire, pointingAt({200, 300}))));
        QVERIFY(wavesOf(1, {}) != wavesOf(2, {}));
    }
};

QTEST_APPLESS_MAIN(CampaignTest)
#include "campaign_test.moc"
