#include "tests/game/inputs.h"
#include "tests/game/league/drivers.h"
#include "tests/game/league/soak.h"

#include <QTest>

using namespace game;
using namespace game::league;

namespace {

const Tuning& rules = tunings.back();
const float onTheFloor = rules.arena.floorY - rules.kart.radius;

/// The bird's kart in the left half, with the ball and the pig out of its way.
struct Pitch {
    Pitch()
    {
        world.ball.at = {520, rules.arena.floorY - rules.ball.radius};
        world.karts = {Kart{{120, onTheFloor}}, Kart{{450, onTheFloor}}};
    }

    void step(const Inputs& inputs, Events& /*events*/)
    {
        advance(world, inputs, rules);
        highest = std::max(highest, onTheFloor - kart.at.y);
    }

    World world;
    Kart& kart = world.karts[0];
    float highest = 0;
};

/// Lets a Hard CPU play one side against an empty seat, until `done`.
Events playUntil(League& match, int side, const std::function<bool()>& done)
{
    Cpu cpu(Difficulty::Hard, side, 1);
    Events events;
    for (int tick = 0; tick < ticksIn(300) && !done(); ++tick) {
        Inputs inputs;
        inputs[side] = cpu.decide(match);
        match.step(inputs, events);
    }
    return events;
}

} // namespace

class LeagueTest : public QObject {
    Q_OBJECT

private slots:
    void aKickOffCountsDownFromThreeAndHoldsTheKarts()
    {
        League match({.mode = ModeId::League});
        const Vec2 start = match.world().karts[0].at;
        QList<int> beats;
        while (match.phase() == Phase::Countdown) {
            for (const Event& event : hold(match, rightKey)) {
                beats += event.kind == EventKind::CountdownBeat ? QList{event.amount} : QList<int>();
            }
        }
        QCOMPARE(beats, QList<int>({3, 2, 1}));
        QCOMPARE(match.world().karts[0].at, start);
        QVERIFY(League({.seed = 1}).world().karts[0].at != start);
    }

    void aKartJumpsOnceMoreInTheAirAndNoMore()
    {
        const auto heightOf = [](int jumps) {
            Pitch pitch;
            for (int jump = 0; jump < jumps; ++jump) {
                hold(pitch, holding(Button::Jump), 19);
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
        hold(pitch, holding(Button::Jump), 10);
        hold(pitch, holding(Button::Boost, holding(Button::Jump)), 90);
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
        hold(pitch, pointingAt({300, onTheFloor}), 150);
        QVERIFY(std::abs(pitch.kart.at.x - 300) < 12);
        QCOMPARE_LT(pitch.highest, 1);
        hold(pitch, pointingAt({300, 250}), 60);
        QCOMPARE_GT(pitch.highest, 120);
    }

    void aHitDependsOnWhereAndHowFast()
    {
        const auto ballAfter = [](Vec2 offset, float speed) {
            Pitch pitch;
            pitch.kart = {.at = {200, 200}, .velocity = {speed, 0}, .ground = {}};
            pitch.world.ball.at = pitch.kart.at + offset;
            hold(pitch, {}, 3);
            return pitch.world.ball.velocity;
        };
        QCOMPARE_GT(ballAfter({46, 0}, 5).x, 2 * ballAfter({46, 0}, 2).x);
        QCOMPARE_LT(ballAfter({40, -22}, 5).y, -2);
        QCOMPARE_GT(ballAfter({40, 22}, 5).y, 1);
    }

    void kartsBumpEachOther()
    {
        Pitch pitch;
        pitch.world.karts[1].at.x = 220;
        hold(pitch, rightKey, 40);
        QCOMPARE_GT(pitch.world.karts[1].at.x, 240);
        QCOMPARE_LT(pitch.kart.at.x, pitch.world.karts[1].at.x - 50);
    }

    void aGoalNeedsTheWholeBallOverTheLine()
    {
        const float line = middleX + rules.arena.halfWidth;
        QCOMPARE(scorer({{line + rules.ball.radius - 0.1F, 300}}, rules), std::nullopt);
        QCOMPARE(scorer({{line + rules.ball.radius + 0.1F, 300}}, rules), 0);
        QCOMPARE(scorer({{fieldSize.x - line - rules.ball.radius - 0.1F, 300}}, rules), 1);
    }

    void aGoalBlastsTheKartsAndIsReplayedUntilSkipped()
    {
        for (const Button skip : {Button::Jump, Button::Boost}) {
            League match({.mode = ModeId::League});
            playUntil(match, 0, [&] { return match.phase() == Phase::Goal; });
            QCOMPARE_LT(match.world().karts[0].velocity.x, -4);
            playUntil(match, 0, [&] { return match.phase() == Phase::GoalReplay; });
            hold(match, {}, 60);
            QCOMPARE(match.phase(), Phase::GoalReplay);
            hold(match, holding(skip));
            QCOMPARE(match.phase(), Phase::Countdown);
            QCOMPARE(match.result(), (Result{Outcome::Undecided, 1, 0}));
        }
    }

    void theFifthGoalEndsTheMatch()
    {
        for (const int side : {0, 1}) {
            League match({.mode = ModeId::League});
            const Events events = playUntil(match, side, [&] { return match.result().over(); });
            QCOMPARE(match.result(),
                     side == 0 ? Result({Outcome::PlayerWins, 5, 0}) : Result({Outcome::CpuWins, 0, 5}));
            QCOMPARE(countOf(events, EventKind::GoalScored), 5);
            const auto sides = match.status().sides;
            QCOMPARE_GE(sides[side].shots, 5);
            QCOMPARE_GT(sides[side].possessionPercent, 80);
            QCOMPARE(sides[0].possessionPercent + sides[1].possessionPercent, 100);
        }
    }

    void endingConcedesToTheCpuButNotToAPerson()
    {
        const auto endedAt = [](int players, int goals) {
            League match({.mode = ModeId::League, .players = players});
            playUntil(match, 0, [&] { return match.result().score == goals; });
            match.end();
            return match.result().outcome;
        };
        QCOMPARE(endedAt(1, 1), Outcome::CpuWins);
        QCOMPARE(endedAt(1, 5), Outcome::PlayerWins);
        QCOMPARE(endedAt(2, 1), Outcome::PlayerWins);
        QCOMPARE(endedAt(2, 0), Outcome::FinalScore);
    }

    void thePhysicsSurvivesAbuse()
    {
        const trial::Soak seen = trial::soak(2, 1'000'000);
        QCOMPARE_GT(seen.squeezedTicks, 5000);
        QCOMPARE_LT(seen.ballOutside, 0.1F);
        QCOMPARE_LT(seen.kartOutside, 0.1F);
        QCOMPARE_LT(seen.ballInKart, rules.ball.radius / 2);
        QCOMPARE_LT(seen.ballSpeed, rules.ball.topSpeed + 0.1F);
        QCOMPARE_LT(seen.kartSpeed, 2 * rules.kart.topSpeed);
        QCOMPARE(seen.tunnels, 0);
        QCOMPARE_LE(seen.stuckTicks, ticksIn(3));
    }
};

QTEST_APPLESS_MAIN(LeagueTest)
#include "league_test.moc"
