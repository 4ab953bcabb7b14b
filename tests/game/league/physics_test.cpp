// Karts and the ball, without a match around them.

#include "game/core/ticks.h"
#include "tests/game/inputs.h"
#include "tests/game/league/series.h"
#include "tests/game/league/soak.h"

#include <QTest>

using namespace game;
using namespace game::league;

namespace {

/// One kart in the left half, with the ball out of its way.
struct Pitch {
    explicit Pitch(ArenaId id = ArenaId::Stadium) : setup(trial::matchIn(id))
    {
        ball.at = {640, arena.floorY - tuning.ball.radius};
        kart = parkedKart(220, 0, tuning);
    }

    void step(const Inputs& inputs, Events& /*events*/)
    {
        const Impacts::OfKart impacts = advance(world, inputs, tuning).karts[0];
        highest = std::max(highest, height());
        flips += impacts.leap == Leap::Flip ? 1 : 0;
        if (impacts.touch > hardestTouch) {
            hardestTouch = impacts.touch;
            struck = ball.velocity;
        }
    }

    float height() const { return arena.floorY - tuning.kart.radius - kart.at.y; }

    Setup setup;
    const Tuning& tuning = tuningOf(setup);
    const Arena& arena = tuning.arena;
    World world{.kartCount = 1};
    Kart& kart = world.karts[0];
    Ball& ball = world.ball;
    float highest = 0;
    int flips = 0;
    Touch hardestTouch = Touch::None;
    Vec2 struck; ///< The ball's velocity after that touch.
};

/// Where a ball ends up that is let go like this.
std::optional<int> scorerOf(Ball ball, ArenaId arena)
{
    return likelyScorer(ball, ticksIn(1), tuningOf(trial::matchIn(arena)));
}

/// The same play with the teams at the other ends, in an arena whose middle is at x = 0.
World mirrored(World world)
{
    for (float* sideways : {&world.ball.at.x, &world.ball.velocity.x, &world.ball.spin, &world.pinnedAt.x}) {
        *sideways *= -1;
    }
    for (Kart& kart : world.kartsInPlay()) {
        for (float* sideways :
             {&kart.at.x, &kart.velocity.x, &kart.nose.x, &kart.ground.x, &kart.facing, &kart.tumble}) {
            *sideways *= -1;
        }
        kart.team = opponentOf(kart.team);
    }
    return world;
}

/// Plays one tick and its mirror image, with the middle moved to x = 0 so that both halves round alike.
bool playsAlikeInAMirror(World world, Inputs keys, Tuning tuning)
{
    const float middleX = tuning.arena.middleX();
    tuning.arena.field.x = 0;
    world.ball.at.x -= middleX;
    world.pinnedAt.x -= middleX;
    for (Kart& kart : world.kartsInPlay()) {
        kart.at.x -= middleX;
    }
    World image = mirrored(world);
    advance(world, keys, tuning);
    for (Input& each : keys) {
        each.moveX = static_cast<std::int8_t>(-each.moveX);
    }
    advance(image, keys, tuning);
    image = mirrored(image);
    const auto alike = [](const auto& one, const auto& other) {
        return one.at == other.at && one.velocity == other.velocity;
    };
    return alike(world.ball, image.ball) &&
           std::ranges::equal(world.kartsInPlay(), image.kartsInPlay(), alike);
}

/// Such a kart, asked to point up, turns clockwise at either end.
bool pointsStraightDown(const Kart& kart)
{
    return kart.nose.x == 0 && kart.nose.y > 0;
}

} // namespace

class PhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void aKartJumpsOnceMoreInTheAirAndNoMore()
    {
        const auto heightOf = [](int jumps) {
            Pitch pitch;
            for (int jump = 0; jump < jumps; ++jump) {
                hold(pitch, holding(InputButton::Jump), 19);
                hold(pitch, {});
            }
            hold(pitch, {}, 100);
            return pitch.highest;
        };
        QCOMPARE_GT(heightOf(1), 60);
        QCOMPARE_GT(heightOf(2), heightOf(1) + 50);
        QCOMPARE(heightOf(3), heightOf(2));
    }

    void boostFliesAndRefillsOnlyOnTheGround()
    {
        Pitch pitch;
        hold(pitch, holding(InputButton::Jump), 10);
        hold(pitch, holding(InputButton::Boost, holding(InputButton::Jump)), 90);
        QCOMPARE_GT(pitch.highest, 300);
        while (!pitch.kart.grounded()) {
            QCOMPARE(pitch.kart.boost, 0);
            hold(pitch, {});
        }
        hold(pitch, {}, 120);
        QCOMPARE(pitch.kart.boost, 1);
    }

    void aKartOnItsBackRightsItself()
    {
        Pitch pitch;
        pitch.kart.nose = {-1, 0};
        QCOMPARE_GT(pitch.kart.roof().y, 0.99F);
        hold(pitch, {}, 30);
        QCOMPARE_LT(pitch.kart.roof().y, -0.99F);
    }

    void aKartFollowsThePointerAndJumpsAtIt()
    {
        Pitch pitch;
        hold(pitch, pointingAt({400, pitch.kart.at.y}), 150);
        QVERIFY(std::abs(pitch.kart.at.x - 400) < 12);
        QCOMPARE_LT(pitch.highest, 1);
        hold(pitch, pointingAt({400, 250}), 60);
        QCOMPARE_GT(pitch.highest, 120);
        QCOMPARE(pitch.flips, 0);
    }

    void aSecondJumpWithADirectionIsAFlip()
    {
        const auto speedAfter = [](Input second) {
            Pitch pitch;
            hold(pitch, holding(InputButton::Jump), 5);
            hold(pitch, {}, 10);
            hold(pitch, second);
            return pitch.flips == 1 ? pitch.kart.velocity.x : 0;
        };
        QCOMPARE_GT(speedAfter(holding(InputButton::Jump, rightKey)), 6);
        QCOMPARE_LT(speedAfter(holding(InputButton::Jump, leftKey)), -6);
        QCOMPARE_LT(speedAfter(holding(InputButton::Jump, {.moveX = -70, .moveY = -90})), -6);
        QCOMPARE_GT(speedAfter(pointingAt({400, 300})), 6);
        QCOMPARE_LT(speedAfter(pointingAt({100, 300})), -6);
        QCOMPARE(speedAfter(holding(InputButton::Jump)), 0);
        QCOMPARE(speedAfter(holding(InputButton::Jump, {.moveX = 30})), 0);
    }

    void aFlipHitsHardAndAWellTimedOneHarder()
    {
        const auto hit = [](float gap, Input input) {
            Pitch pitch;
            pitch.kart = {.at = {200, 200}, .velocity = {4.5F, -2}, .ground = {}};
            pitch.ball.at = pitch.kart.at + Vec2{46 + gap, -15};
            hold(pitch, input, 20);
            return std::pair(pitch.hardestTouch, length(pitch.struck));
        };
        const auto plain = hit(15, rightKey);
        const auto early = hit(70, holding(InputButton::Jump, rightKey));
        const auto timed = hit(15, holding(InputButton::Jump, rightKey));
        QCOMPARE(plain.first, Touch::Plain);
        QCOMPARE(early.first, Touch::Flip);
        QCOMPARE(timed.first, Touch::Power);
        QCOMPARE_GT(early.second, plain.second * 1.2F);
        QCOMPARE_GT(timed.second, early.second * 1.2F);
    }

    void aKartDrivesUpAWallAndJumpsOffIt()
    {
        for (const Input climb : {leftKey, Input{.moveX = -100}, pointingAt({62, 120})}) {
            Pitch pitch;
            for (int tick = 0; tick < ticksIn(3) && !(pitch.kart.onWall() && pitch.height() > 200); ++tick) {
                hold(pitch, climb);
            }
            QCOMPARE_GT(pitch.height(), 200);
            QCOMPARE_GT(pitch.kart.roof().x, 0.9F);
            hold(pitch, holding(InputButton::Jump));
            QCOMPARE_GT(pitch.kart.velocity.x, 4);
        }
    }

    void aKartThatLetsGoRollsDownTheWall()
    {
        Pitch pitch;
        hold(pitch, leftKey, 75);
        QVERIFY(pitch.kart.onWall());
        hold(pitch, {}, 100);
        QCOMPARE_LT(pitch.height(), 1);
    }

    void aBallRidesOnTheRoofUntilTheKartJumps()
    {
        for (const Input drive : {rightKey, Input{.moveX = 90}, pointingAt({700, 414})}) {
            Pitch pitch;
            pitch.ball = {pitch.kart.at + Vec2{5, -80}};
            hold(pitch, {}, 60);
            hold(pitch, drive, 80);
            QCOMPARE_GT(pitch.kart.at.x, 440);
            QCOMPARE_LT(length(pitch.ball.at - pitch.kart.at - Vec2{0, -34}), 12);
            hold(pitch, holding(InputButton::Jump, drive), 3);
            QCOMPARE_LT(pitch.ball.velocity.y, -4);
        }
    }

    void aHitDependsOnWhereAndHowFast()
    {
        const auto ballAfter = [](Vec2 offset, float speed) {
            Pitch pitch;
            pitch.kart = {.at = {200, 200}, .velocity = {speed, 0}, .ground = {}};
            pitch.ball.at = pitch.kart.at + offset;
            hold(pitch, {}, 3);
            return pitch.ball.velocity;
        };
        QCOMPARE_GT(ballAfter({46, 0}, 5).x, 2 * ballAfter({46, 0}, 2).x);
        QCOMPARE_LT(ballAfter({40, -22}, 5).y, -2);
        QCOMPARE_GT(ballAfter({40, 22}, 5).y, 1);
        const Vec2 scooped = ballAfter({-46, 0}, -5);
        QCOMPARE_GT(-scooped.y, -2 * scooped.x);
    }

    void kartsBumpEachOther()
    {
        Pitch pitch;
        pitch.world.kartCount = 2;
        pitch.world.karts[1] = parkedKart(320, 1, pitch.tuning);
        hold(pitch, rightKey, 40);
        QCOMPARE_GT(pitch.world.karts[1].at.x, 340);
        QCOMPARE_LT(pitch.kart.at.x, pitch.world.karts[1].at.x - 50);
    }

    void aGoalNeedsTheWholeBallOverTheLine()
    {
        const Pitch pitch;
        const float over = pitch.arena.halfWidth + pitch.tuning.ball.radius;
        const float middle = pitch.arena.middleX();
        QCOMPARE(scorer({{middle + over - 0.1F, 300}}, pitch.tuning), std::nullopt);
        QCOMPARE(scorer({{middle + over + 0.1F, 300}}, pitch.tuning), 0);
        QCOMPARE(scorer({{middle - over - 0.1F, 300}}, pitch.tuning), 1);
    }

    void aBasketCountsOnlyFromAbove()
    {
        const Vec2 mouth = goalMouth(1, Pitch(ArenaId::Hoops).arena);
        QCOMPARE(scorerOf({mouth + Vec2{0, -40}}, ArenaId::Hoops), 0);
        QCOMPARE(scorerOf({mouth + Vec2{0, 120}, {0, -12}}, ArenaId::Hoops), std::nullopt);
        QCOMPARE(scorerOf({mouth + Vec2{-140, 30}, {12, 0}}, ArenaId::Hoops), std::nullopt);
    }

    void shieldsKeepTheBallOut()
    {
        for (const ArenaId id : {ArenaId::Stadium, ArenaId::Hoops, ArenaId::Moon}) {
            Ball shot{goalMouth(1, Pitch(id).arena) + Vec2{-50, -50}, {5, 5}};
            QCOMPARE(scorerOf(shot, id), 0);
            shot.shieldTicks = ticksIn(1);
            QCOMPARE(scorerOf(shot, id), std::nullopt);
        }
    }

    void theNetStopsKartsAndLowBalls()
    {
        Pitch pitch(ArenaId::Volley);
        hold(pitch, holding(InputButton::Boost, holding(InputButton::Jump, rightKey)), 80);
        QCOMPARE_GT(pitch.highest, 200);
        QCOMPARE_LT(pitch.kart.at.x, pitch.arena.middleX());
        QCOMPARE(scorerOf({{350, 350}, {12, 0}}, ArenaId::Volley), 1);
        QCOMPARE(scorerOf({{400, 250}, {5, 3}}, ArenaId::Volley), 0);
    }

    void aVolleyBouncesOffTheBackOfAKart()
    {
        Pitch pitch(ArenaId::Volley);
        pitch.kart = {.at = {394, 200}, .ground = {}};
        pitch.ball = {{338, 200}, {4, 0}};
        hold(pitch, {});
        QCOMPARE(pitch.hardestTouch, Touch::Plain);
        QCOMPARE_LT(pitch.struck.x, 3);
    }

    void neitherEndIsFavoured()
    {
        for (const ArenaId id : trial::allArenas) {
            Setup setup = trial::matchIn(id, 2);
            setup.set(minutesOption, 10);
            League match(setup);
            std::array cpus{Cpu(setup, 0), Cpu(setup, 1), Cpu(setup, 2), Cpu(setup, 3)};
            for (int tick = 0; tick < 10'000; ++tick) {
                Inputs keys;
                std::ranges::transform(cpus, keys.begin(), [&](Cpu& cpu) { return cpu.decide(match); });
                QVERIFY(std::ranges::any_of(match.world().kartsInPlay(), pointsStraightDown) ||
                        playsAlikeInAMirror(match.world(), keys, match.tuning()));
                Events unheard;
                match.step(keys, unheard);
            }
        }
    }

    void thePhysicsSurvivesAbuse()
    {
        for (const Ruleset& rules : rulesets()) {
            for (const Tuning& tuning : rules.arenas) {
                const trial::Soak seen =
                    trial::soak(tuning, rules.freeSeating ? maxKarts : teamCount, 2, 250'000);
                QCOMPARE_GT(seen.squeezedTicks, 500);
                QCOMPARE_LT(seen.ballOutside, 0.1F);
                QCOMPARE_LT(seen.kartOutside, 0.1F);
                QCOMPARE_LT(seen.ballInKart, tuning.ball.radius / 2);
                QCOMPARE_LT(seen.ballSpeed, tuning.ball.topSpeed + 0.1F);
                QCOMPARE_LT(seen.kartSpeed, 2 * tuning.kart.topSpeed);
                QCOMPARE(seen.tunnels, 0);
                QCOMPARE_LE(seen.stuckTicks, ticksIn(3));
            }
        }
    }
};

QTEST_APPLESS_MAIN(PhysicsTest)
#include "physics_test.moc"
