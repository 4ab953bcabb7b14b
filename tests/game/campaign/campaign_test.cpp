#include "game/campaign/rules1/enemies/kinds.h"
#include "game/daily/director.h"
#include "tests/game/campaign/trials.h"

#include <QTest>

using namespace game;
using namespace game::campaign;
using rules1::escort, rules1::largeRock, rules1::mine, rules1::smallRock, rules1::well;

namespace {

/// An empty sky, to put things in.
struct Sky : World {
    explicit Sky(int players = 1)
        : World(rules1::ruleset().tuning, {.mode = ModeId::Campaign, .players = players})
    {
    }

    void step(const Inputs& inputs, Events& raised)
    {
        World::step(inputs);
        raised.insert(raised.end(), events.begin(), events.end());
        events.clear();
    }

    /// A bullet that falls past a bird at a distance to its side.
    void shootAt(const Bird& target, float aside = 0)
    {
        bullets.push_back({.at = target.at + Vec2{aside, -30}, .velocity = {0, 3}});
    }

    void hang(const EnemyKind& kind, Vec2 at)
    {
        Enemy enemy = newEnemy(kind, at);
        enemy.velocity = {};
        send(*this, enemy);
    }

    Bird& bird = birds.front();
};

/// Folds in all of a game, as played at random by birds that never run out of lives.
void addGame(Checksum& sum, World world, Director& director, int mostTicks)
{
    Random random(7);
    Inputs inputs{};
    while (director.outcome() == Outcome::Undecided && world.tick < mostTicks) {
        for (Bird& bird : world.birds) {
            bird.lives = std::max(bird.lives, 2);
            if (Input& input = inputs.at(bird.player); world.tick % 20 == 0) {
                input = {static_cast<std::int8_t>(random.below(255) - 127),
                         static_cast<std::int8_t>(random.below(255) - 120)};
                input.hold(Button::Fire, random.chance(0.8F));
                input.hold(Button::Focus, random.chance(0.3F));
                input.hold(Button::Bomb, random.chance(0.01F));
                input.hold(Button::Special);
            }
        }
        director.step(world);
        world.step(inputs);
        world.events.clear();
        if (world.tick % ticksPerSecond == 0) {
            Checksum now;
            world.addTo(now);
            sum.add(now.value());
        }
    }
}

/// One number for each stage, over all difficulties, and one for Daily.
QList<std::uint32_t> fingerprintsOf(int version)
{
    QList<std::uint32_t> prints;
    const Ruleset& rules = rulesetOf(version);
    for (int stage = 0; stage < std::ssize(rules.stages); ++stage) {
        Checksum sum;
        for (const Difficulty difficulty : allDifficulties) {
            Setup setup = practiceOf(stage, difficulty, 1);
            setup.players = 1 + (static_cast<int>(difficulty) + stage) % 2;
            for (int player = 0; player < setup.players; ++player) {
                setup.seats.at(player).character = (stage + player) % std::ssize(rules.tuning.birds);
            }
            StageDirector director(rules, setup);
            addGame(sum, World(rules.tuning, setup), director, endlessTicks);
        }
        prints << sum.value();
    }
    Checksum sum;
    const daily::Ruleset& days = daily::rulesetOf(version);
    for (int seed = 1; seed <= std::ssize(days.twists); ++seed) {
        daily::Director director(days, seed);
        addGame(sum, World(days.twistFor(seed).tuning, dailyOf(seed)), director, ticksIn(600));
    }
    return prints << sum.value();
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    /// The stored runs die or win early, and so miss much. If this fails, undo the change and make it in a
    /// new version of the rules.
    void releasedRulesNeverChange()
    {
        QCOMPARE(fingerprintsOf(1), QList<std::uint32_t>({993428140, 54243439, 1483618728, 2342965453,
                                                          1119817995, 975603889, 3035677440}));
    }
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
        hold(sky, holding(Button::Bomb), 80);
        QVERIFY(sky.bullets.empty());
        QCOMPARE(sky.bird.bombs, 2);
    }

    void theSlowKeyMoreThanHalvesTheSpeed()
    {
        Sky fast;
        Sky slow;
        hold(fast, rightKey, 30);
        hold(slow, holding(Button::Focus, rightKey), 30);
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
                return countOf(hold(sky, holding(Button::Fire), 60), EventKind::EnemyHit) > 0;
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
        Sky sky(2);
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
        for (int tick = 0; tick < ticksIn(31); ++tick) {
            hold(game, {});
            if (const Lesson lesson = game.status().lesson;
                lesson != Lesson::None && !shown.contains(lesson)) {
                shown << lesson;
            }
        }
        QCOMPARE(shown,
                 QList<Lesson>({Lesson::Move, Lesson::Fire, Lesson::Pickup, Lesson::Focus, Lesson::Bomb}));

        game = shooterOf(campaignOn(Difficulty::Easy, 1));
        hold(game, {}, ticksIn(4));
        hold(game, leftKey);
        QCOMPARE(game.status().lesson, Lesson::Fire);
        hold(game, holding(Button::Fire));
        QCOMPARE(game.status().lesson, Lesson::None);
    }

    void aRetryGoesOnToTheEndingAndPracticeStopsAtItsTally()
    {
        Audit audit;
        Setup setup = practiceOf(4, Difficulty::Easy, 1);
        const Run practice = playByAutopilot(setup, 0, audit);
        QCOMPARE(practice.game.result().outcome, Outcome::FinalScore);
        QCOMPARE(practice.game.status().tally.clearBonus, 25000);
        setup.entry = Entry::Retry;
        const Run retry = playByAutopilot(setup, 0, audit);
        QVERIFY(retry.won() && retry.stagesCleared() == 2);
    }

    void dailysWavesDependOnTheSeedAlone()
    {
        const auto wavesOf = [](int seed, Input input) {
            World world(daily::rules1().twistFor(seed).tuning, dailyOf(seed));
            daily::Director director(daily::rules1(), seed);
            QList<std::tuple<int, const EnemyKind*, float>> sent;
            while (world.tick < ticksIn(240)) {
                const std::size_t before = world.arrivals.size();
                director.step(world);
                for (const Arrival& arrival : std::span(world.arrivals).subspan(before)) {
                    sent.emplace_back(arrival.tick, arrival.enemy.kind, arrival.enemy.at.x);
                }
                world.birds.front().safeTicks = 2;
                world.step({input});
            }
            return sent;
        };
        QCOMPARE_GT(wavesOf(1, {}).size(), 200);
        QVERIFY(wavesOf(1, {}) == wavesOf(1, holding(Button::Fire, pointingAt({200, 300}))));
        QVERIFY(wavesOf(1, {}) != wavesOf(2, {}));
    }
};

QTEST_APPLESS_MAIN(CampaignTest)
#include "campaign_test.moc"
