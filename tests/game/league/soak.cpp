#include "tests/game/league/soak.h"

#include "game/league/collisions.h"
#include "tests/game/league/drivers.h"

namespace game::league::trial {
namespace {

const Tuning& tuning = tunings.back();
constexpr int boutTicks = ticksIn(8);

enum class Abuse : std::uint8_t { RandomKeys, Ram, RamAndFly, SitOnIt, Count };

Input randomKeys(Random& random)
{
    Input input{.moveX = static_cast<std::int8_t>(random.below(255) - Input::fullTilt),
                .buttons = static_cast<std::uint8_t>(random.below(64))};
    input.pointerX = static_cast<std::int16_t>(random.below(640));
    input.pointerY = static_cast<std::int16_t>(random.below(480));
    return input;
}

Input abuse(Abuse kind, const World& world, int side, Random& random, Input before)
{
    const Vec2 way = world.ball.at - world.karts[side].at;
    if (kind == Abuse::RandomKeys) {
        return random.chance(0.1F) ? randomKeys(random) : before;
    }
    if (kind == Abuse::Ram) {
        Input input = keysToward(way.x);
        input.hold(Button::Boost);
        return input;
    }
    Input input{.pointerX = static_cast<std::int16_t>(world.ball.at.x),
                .pointerY = static_cast<std::int16_t>(world.ball.at.y - (kind == Abuse::SitOnIt ? 50 : 0))};
    input.hold(Button::Point);
    input.hold(Button::Boost, kind == Abuse::RamAndFly);
    return input;
}

/// Starts a bout with the ball at rest against the floor, a corner, a wall or a post, and both karts near.
void corner(World& world, Random& random)
{
    const ArenaTuning& arena = tuning.arena;
    const float outward = random.chance(0.5F) ? 1 : -1;
    const float wall = arena.halfWidth - tuning.ball.radius;
    const std::array spots{Vec2{0, arena.floorY - 20}, Vec2{wall - 14, arena.floorY - 34},
                           Vec2{wall, arena.sillY}, Vec2{wall, arena.crossbarY},
                           Vec2{wall, arena.crossbarY - 60}};
    const Vec2 spot = spots[random.below(spots.size())];
    world = kickOffWorld(random, tuning);
    world.ball = {{middleX + outward * spot.x, spot.y}};
    world.karts[0].at.x = world.ball.at.x - outward * 70;
    world.karts[1].at.x = world.ball.at.x - outward * (spot.x == 0 ? -70 : 130);
}

bool crossesSpine(Vec2 ballBefore, const Kart& before, Vec2 ball, const Kart& kart)
{
    const Vec2 from = ballBefore - before.at;
    const Vec2 to = ball - kart.at;
    const float fromSide = cross(kart.nose, from);
    const float toSide = cross(kart.nose, to);
    return fromSide * toSide < 0 &&
           std::abs(dot(lerp(from, to, fromSide / (fromSide - toSide)), kart.nose)) <= tuning.kart.halfSpine;
}

class Inspector {
public:
    void inspect(const World& before, const World& world)
    {
        const Ball& ball = world.ball;
        const float wallDepth = arenaContact(ball.at, tuning.ball.radius, tuning.arena).depth;
        worsen(seen.ballOutside, wallDepth);
        worsen(seen.ballSpeed, length(ball.velocity));
        bool held = false;
        for (int side = 0; side < teamCount; ++side) {
            const Kart& kart = world.karts[side];
            const float depth = kartContact(ball, kart, tuning).depth;
            held = held || depth > -1;
            worsen(seen.ballInKart, depth);
            worsen(seen.kartSpeed, length(kart.velocity));
            for (const float end : {-tuning.kart.halfSpine, tuning.kart.halfSpine}) {
                worsen(seen.kartOutside,
                       wallContact(kart.at + kart.nose * end, tuning.kart.radius, tuning.arena).depth);
            }
            seen.tunnels += crossesSpine(before.ball.at, before.karts[side], ball.at, kart) ? 1 : 0;
        }
        seen.squeezedTicks += held && wallDepth > -1 ? 1 : 0;

        // A ball that lies free on the floor is not stuck: anyone can play it.
        if (length(ball.at - m_place) > tuning.ball.radius || (!held && nearFloor(ball, tuning))) {
            m_place = ball.at;
            m_stuckTicks = 0;
        }
        seen.stuckTicks = std::max(seen.stuckTicks, ++m_stuckTicks);
    }

    void startBout() { m_stuckTicks = 0; }

    Soak seen;

private:
    /// Written so that a NaN sticks.
    static void worsen(float& worst, float value)
    {
        worst = value <= worst || std::isnan(worst) ? worst : value;
    }

    Vec2 m_place;
    int m_stuckTicks = 0;
};

} // namespace

Soak soak(std::uint32_t seed, int ticks)
{
    Random random(seed);
    World world = kickOffWorld(random, tuning);
    Inspector inspector;
    std::array<Abuse, teamCount> abuses{};
    Inputs inputs;
    for (int tick = 0; tick < ticks; ++tick) {
        const bool scored = scorer(world.ball, tuning).has_value();
        inspector.seen.goals += scored ? 1 : 0;
        if (scored || (tick % boutTicks == 0 && random.chance(0.5F))) {
            corner(world, random);
            inspector.startBout();
            for (Abuse& kind : abuses) {
                kind = static_cast<Abuse>(random.below(static_cast<int>(Abuse::Count)));
            }
        }
        for (int side = 0; side < teamCount; ++side) {
            inputs[side] = abuse(abuses[side], world, side, random, inputs[side]);
        }
        const World before = world;
        advance(world, inputs, tuning);
        inspector.inspect(before, world);
    }
    return inspector.seen;
}

} // namespace game::league::trial
