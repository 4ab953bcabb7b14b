// What the second rules add, and that no released rules ever change.

#include "game/campaign/milestones.h"
#include "game/campaign/rules1/enemies/kinds.h"
#include "tests/game/campaign/scripted_games.h"
#include "tests/game/campaign/sky.h"

#include <QTest>

using namespace game;
using namespace game::campaign;

class RulesetTest : public QObject {
    Q_OBJECT

private slots:
    /// The stored runs die or win early, and so miss much. If this fails, undo the change and make it in a
    /// new version of the rules.
    void releasedRulesNeverChange()
    {
        QCOMPARE(fingerprintsOf(1), QList<std::uint32_t>({993428140, 54243439, 1483618728, 2342965453,
                                                          1119817995, 975603889, 3035677440}));
        QCOMPARE(fingerprintsOf(2), QList<std::uint32_t>({3311173843, 3031363020, 1124751522, 1092439673,
                                                          1090597036, 1500949445, 3876410416, 760614321}));
    }
    void aNewVersionChangesOnePhaseAndKeepsTheRest()
    {
        const auto courseOf = [](const Ruleset& rules, int stage) {
            const Setup setup = practiceOf(stage, campaignOn(Difficulty::Normal, 1), Target::Boss);
            StageDirector director(rules, setup);
            Checksum sum;
            addGame(sum, World(rules.tuning, setup), director, endlessTicks);
            return sum.value();
        };
        const std::uint32_t before = courseOf(rules2::ruleset(), 2);
        Ruleset next = rules2::ruleset();
        next.stages[2].boss.phases[1].act = [](World& world, Enemy& self) {
            fireAimed(world, self.at, {.speed = 99});
        };
        QVERIFY(courseOf(next, 2) != before);
        QCOMPARE(courseOf(next, 3), courseOf(rules2::ruleset(), 3));
        QCOMPARE(courseOf(rules2::ruleset(), 2), before);
    }

    void eachBirdHasItsOwnSpeedShotsAndBomb()
    {
        std::set<float> places;
        std::set<ShotShape> shapes;
        std::set<int> bombs;
        for (const BirdKind bird : allBirds) {
            Sky sky(campaignOn(Difficulty::Normal, 1, bird));
            hold(sky, rightKey, 20);
            places.insert(sky.bird.at.x);
            for (const Input input : {Input{}, holding(InputButton::Focus)}) {
                hold(sky, {}, 120);
                hold(sky, holding(InputButton::Fire, input));
                shapes.insert(sky.shots.back().gun->shape);
            }
            sky.bullets.push_back({.at = sky.bird.at + Vec2{0, -100}});
            bombs.insert(hold(sky, holding(InputButton::Bomb), 15).front().amount);
            QVERIFY(sky.bullets.empty());
        }
        QCOMPARE(places.size(), 3);
        QCOMPARE(shapes.size(), 6);
        QCOMPARE(bombs.size(), 3);
    }

    void aPointerGetsTheSlowShotByMovingSlowly()
    {
        Sky sky;
        hold(sky, pointingAt({600, 400}), 20);
        QVERIFY(!sky.bird.focused);
        hold(sky, pointingAt(sky.bird.at), 10);
        QVERIFY(sky.bird.focused);
        hold(sky, {});
        QVERIFY(!sky.bird.focused);
    }

    void nearMissesFillTheMeterWhichTurnsBulletsToGold()
    {
        Sky sky;
        hold(sky, holding(InputButton::Special));
        QVERIFY(sky.shockwaves.empty());
        for (int bullet = 0; bullet < 9; ++bullet) {
            sky.shootAt(sky.bird, 12);
        }
        QCOMPARE(countOf(hold(sky, {}, 60), EventKind::MeterFilled), 1);

        const std::int64_t before = sky.score.points();
        for (int bullet = 0; bullet < 20; ++bullet) {
            sky.bullets.push_back({.at = {30.F * bullet + 20, 100}});
        }
        hold(sky, holding(InputButton::Special), 150);
        QVERIFY(sky.bullets.empty() && sky.gems.empty() && sky.bird.meter == 0);
        QCOMPARE(sky.score.points() - before, 20 * 100);
        QCOMPARE(sky.score.multiplier(), 2);
    }

    void aCloseKillDropsTwiceTheGemsAndScoreEarnsALife()
    {
        Sky sky;
        for (const float distance : {300.F, 100.F}) {
            sky.hang(rules1::pig, sky.bird.at - Vec2{0, distance});
            hold(sky, {});
            hurt(sky, sky.enemies.back(), 1000, 0);
        }
        QCOMPARE(sky.gems.size(), 1 + 2);
        sky.score.award(250'000);
        QCOMPARE(countOf(hold(sky, {}, 5), EventKind::LifeGained), 1);
        QCOMPARE(sky.bird.lives, 4);
    }

    void aPartnerWhoStaysNearRevivesTheFallen()
    {
        Sky sky(forTwo());
        Bird& partner = sky.birds.back();
        QCOMPARE_LT(partner.at.x, sky.bird.at.x);
        partner.lives = 0;
        hold(sky, {}, 200);
        QVERIFY(!partner.flying());
        QCOMPARE(countOf(hold(sky, pointingAt(partner.at), 200), EventKind::PartnerRevived), 1);
        QCOMPARE(partner.lives, 1);
    }

    void onlyACleanPhaseIsCaptured()
    {
        for (const bool bombs : {false, true}) {
            Shooter game = baronIn(BossPhaseId::LoopTheLoop);
            hold(game, bombs ? holding(InputButton::Bomb) : Input{}, 2);
            QCOMPARE(game.status().boss.value_or(BossStatus{}).captureBonus > 0, !bombs);
            hurt(game.world(), game.world().enemies.front(), 100'000, 0);
            hold(game, {}, 120);
            QVERIFY(game.result().over() && game.decided());
            QCOMPARE(game.logbook().attempted.to_ullong(),
                     1ULL << static_cast<int>(BossPhaseId::LoopTheLoop));
            QCOMPARE(game.logbook().captured.any(), !bombs);
        }
    }

    void brokenPartsChangeEveryPhase()
    {
        Setup base = campaignOn(Difficulty::Hard, 1);
        for (const auto& [id, practice] : phasePractices(base)) {
            if (targetOf(practice) != Target::Boss) {
                continue;
            }
            std::array<std::size_t, 2> threats{};
            for (const int broken : {0, 1}) {
                Shooter game = shooterOf(practice);
                flyUntil(game, {}, [](const Status& status) { return status.phase == Phase::Boss; });
                World& world = game.world();
                for (int part = 1; part <= 2 * broken; ++part) {
                    hurt(world, world.enemies.at(part), 100'000, 0);
                }
                flyUntil(game, {}, [&](const Status& status) {
                    threats.at(broken) += world.bullets.size() + world.strikes.size();
                    return status.seconds == 9;
                });
                QCOMPARE(game.logbook().partsBroken, 2 * broken);
            }
            QVERIFY2(threats[1] > 0 && threats[0] != threats[1],
                     qPrintable(QString::number(static_cast<int>(id))));
        }
    }

    void aPressSkipsTheStoryAndARetryHasNone()
    {
        Setup setup = campaignOn(Difficulty::Easy, 1);
        setup.set(storyOption, 1);
        Shooter game = shooterOf(setup);
        QCOMPARE(countOf(hold(game, holding(InputButton::Fire), 120), EventKind::WeaponFired), 0);
        QCOMPARE(game.status().phase, Phase::Story);
        hold(game, holding(InputButton::Bomb), 5);
        QCOMPARE(game.status().phase, Phase::StageTitle);
        QCOMPARE(game.status().players[0].bombs, 3);

        flyUntil(game, {}, [](const Status& status) { return status.story.has_value(); });
        QVERIFY(game.status().boss && game.world().bullets.empty());
        hold(game, {}, 60);
        QCOMPARE(countOf(hold(game, holding(InputButton::Fire), 40), EventKind::BossPhaseStarted), 1);

        const Setup retry = describe(setup.mode).onwardFrom(setup, Mode::of(game));
        QCOMPARE(describe(setup.mode).rankedAs(retry), setup);
        for (const Setup& quiet : {retry, practiceOf(0, setup)}) {
            QCOMPARE(
                std::ranges::count(itineraryOf(rulesetOf(latestRules), quiet), Phase::Story, &Leg::phase), 0);
        }
    }

    void aClearOnNormalWithNoRetryOpensTheExtraStage()
    {
        const Progress easy = progressOf(campaignOn(Difficulty::Easy, 1, BirdKind::Owl));
        QVERIFY(easy.contains(clearMilestone(Route::Stages, BirdKind::Owl, Difficulty::Easy)));
        QVERIFY(easy.contains(phaseMilestone(BossPhaseId::Coronation)) && isOpen(Route::BossRush, easy));
        QVERIFY(!easy.contains(phaseMilestone(BossPhaseId::Checkmate)) && !isOpen(Route::Extra, easy));

        Setup setup = campaignOn(Difficulty::Normal, 1);
        QVERIFY(isOpen(Route::Extra, progressOf(setup)));
        setup.entry = Entry::Retry;
        setup.firstStage = 5;
        QVERIFY(!isOpen(Route::Extra, progressOf(setup)));
    }

    void theOtherRoutesAreWonAndPayForWhatIsLeft()
    {
        Audit audit;
        for (const auto& [route, bosses] : {std::pair(Route::BossRush, 6), std::pair(Route::Extra, 1)}) {
            Setup setup = campaignOn(Difficulty::Easy, 1);
            setup.set(routeOption, static_cast<int>(route));
            const Run run = playByAutopilot(setup, 0, audit);
            QVERIFY(run.won());
            QCOMPARE(run.stagesCleared(), bosses);
            QCOMPARE(run.game.status().tally.livesBonus, 200'000 * run.game.status().players[0].lives);
        }
    }

    void practiceTakesALoadoutAndRefusesWhatDoesNotExist()
    {
        const ModeDescription& mode = describe(ModeId::Campaign);
        Setup setup = practiceOf(extraStage, campaignOn(Difficulty::Hard, 1), Target::Boss);
        setup.set(phaseOption, static_cast<int>(BossPhaseId::EventHorizon));
        setup.set(livesOption, 1);
        setup.set(weaponOption, static_cast<int>(Weapon::Homing));
        setup.set(weaponLevelOption, 2);
        QVERIFY(mode.allows(setup));
        const PlayerStatus bird = shooterOf(setup).status().players[0];
        QVERIFY(bird.lives == 1 && bird.weapon == Weapon::Homing && bird.weaponLevel == 2);

        const auto allowsIf = [&](auto change) {
            Setup changed = setup;
            change(changed);
            return mode.allows(changed);
        };
        QVERIFY(!allowsIf([](Setup& other) { other.difficulty = Difficulty::Normal; }));
        QVERIFY(!allowsIf([](Setup& other) { other.firstStage = 0; }));
        QVERIFY(!allowsIf([](Setup& other) { other.firstStage = extraStage + 1; }));
        QVERIFY(!allowsIf([](Setup& other) { other.entry = Entry::Retry; }));
        QVERIFY(!allowsIf([](Setup& other) { other.seats[0].character = birdKindCount; }));
        QVERIFY(!allowsIf([](Setup& other) { other.set(routeOption, 1); }));
    }

    void factsSayWhereAndToWhatTheBirdDied()
    {
        Shooter game = baronIn(BossPhaseId::StrafingRun);
        hold(game, {}, ticksIn(30));
        const Logbook stored = Logbook::from(game.facts());
        QVERIFY(stored == game.logbook());
        QCOMPARE(stored.losses.size(), 3);
        QVERIFY(stored.losses[0] ==
                Loss({0, BossPhaseId::StrafingRun, {320, 410}, {.bullet = BulletShape::Tracer}}));
        QVERIFY(Logbook::from({{"loss-1", -5}, {"loss-2", 199'999'999'999'999}}).losses.empty());
    }

    /// Each twist against no twist, on the same waves and with the same keys.
    void everyTwistChangesPlayAndTheDaysTakeTurns()
    {
        const auto courseOf = [](const daily::Twist& twist) {
            daily::Ruleset rules = daily::rules2();
            rules.twists = {twist};
            Shooter game(World(twist.tuning, dailyOf(1)), daily::Director(rules, 1));
            Autopilot pilot(0, 0, Autopilot::Style::Greedy);
            while (game.world().tick < ticksIn(40) && !game.result().over()) {
                hold(game, pilot.decide(game.world()));
            }
            return game.result().score;
        };
        std::set<std::int64_t> scores{courseOf({.tuning = rules2::ruleset().tuning})};
        for (int day = 20270101; day <= 20270109; ++day) {
            scores.insert(courseOf(daily::rules2().twistFor(day)));
        }
        QCOMPARE(scores.size(), 10);
    }
};

QTEST_APPLESS_MAIN(RulesetTest)
#include "ruleset_test.moc"
