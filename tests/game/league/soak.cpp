#include "tests/game/league/soak.h"

#include "game/core/ticks.h"
#include "tests/game/league/drivers.h"

namespace game::league::trial {
namespace {

constexpr int boutTicks = ticksIn(8);

enum class Abuse : std::uint8_t { RandomKeys, Ram, RamAndFlip, RamAndFly, SitOnIt, Count };

Input randomKeys(Vec2 field, Random& random)
{
    Input input{.moveX = static_cast<std::int8_t>(random.below(255) - Input::fullTilt),
                .buttons = static_cast<std::uint8_t>(random.below(64))};
    input.pointerX = static_cast<std::int16_t>(random.between(0, field.x));
    input.pointerY = static_cast<std::int16_t>(random.between(0, field.y));
    return input;
}

Input abuse(Abuse kind, const World& world, int seat, Vec2 field, Random& random, Input before)
{
    const Vec2 way = world.ball.at - world.karts[seat].at;
    if (kind == Abuse::RandomKeys) {
        return random.chance(0.1F) ? randomKeys(field, random) : before;
    }
    if (kind == Abuse::Ram || kind == Abuse::RamAndFlip) {
        Input input = keysToward(way.x);
        input.hold(InputButton::Jump, kind == Abuse::RamAndFlip && random.chance(0.2F));
        input.hold(InputButton::Boost);
        return input;
    }
    Input input{.pointerX = static_cast<std::int16_t>(world.ball.at.x),
                .pointerY = static_cast<std::int16_t>(world.ball.at.y - (kind == Abuse::SitOnIt ? 50 : 0))};
    input.hold(InputButton::Point);
    input.hold(InputButton::Boost, kind == Abuse::RamAndFly);
    return input;
}

/// The ball is at rest against the floor, a wall, a post or a bar, and all karts are near.
World cornered(int kartCount, Random& random, const Tuning& tuning)
{
    const Arena& arena = tuning.arena;
    World world = kickOffWorld({.kartCount = kartCount}, random, tuning);
    const auto gap = [&](Vec2 at) { return -arenaContact(at, tuning.ball.radius, arena).depth; };
    Vec2 at;
    do {
        at = {random.between(0, arena.field.x), random.between(arena.ceilingY, arena.floorY)};
    } while (gap(at) < 0 || gap(at) > 4 || scorer({at}, tuning) ||
             std::abs(arena.upfield(at, 0)) > arena.halfWidth);
    world.ball = {at};
    const float farthest = arena.halfWidth - arena.floorCorner;
    const float near = std::clamp(at.x, arena.middleX() - farthest, arena.middleX() + farthest);
    for (Kart& kart : world.kartsInPlay()) {
        do {
            kart.at.x = near + random.between(-130, 130);
            kart.at.y = arena.floorY - tuning.kart.radius;
            keepInside(kart, tuning);
        } while (std::abs(arena.upfield(kart.at, 0)) > farthest || length(kart.at - at) < 60);
    }
    return world;
}

bool crossesSpine(Vec2 ballBefore, const Kart& before, Vec2 ball, const Kart& kart, const Tuning& tuning)
{
    const Vec2 from = ballBefore - before.at;
    const Vec2 to = ball - kart.at;
    const float fromSide = cross(kart.nose, from);
    const float toSide = cross(kart.nose, to);
    return fromSide * toSide < 0 &&
           std::abs(dot(lerp(from, to, fromSide / (fromSide - toSide)), kart.nose)) <= tuning.kart.halfSpine;
}

bool crossesBar(Vec2 from, Vec2 to, const Arena& arena)
{
    const auto apart = [](Vec2 start, Vec2 end, Vec2 first, Vec2 second) {
        return cross(end - start, first - start) * cross(end - start, second - start) < 0;
    };
    const auto placed = [&](Vec2 end) {
        return Vec2{arena.middleX() + signOf(arena.upfield(to, 0)) * end.x, end.y};
    };
    return std::ranges::any_of(arena.bars, [&](const Bar& bar) {
        return apart(placed(bar.from), placed(bar.to), from, to) &&
               apart(from, to, placed(bar.from), placed(bar.to));
    });
}

class Inspector {
public:
    void inspect(const World& before, const World& world, const Tuning& tuning)
    {
        const Ball& ball = world.ball;
        const float wallDepth = arenaContact(ball.at, tuning.ball.radius, tuning.arena).depth;
        worsen(seen.ballOutside, wallDepth);
        worsen(seen.ballSpeed, length(ball.velocity));
        bool held = false;
        for (int seat = 0; seat < world.kartCount; ++seat) {
            const Kart& kart = world.karts[seat];
            const float depth = kartContact(ball, kart, tuning).depth;
            held = held || depth > -1;
            worsen(seen.ballInKart, depth);
            worsen(seen.kartSpeed, length(kart.velocity));
            for (const float end : {-tuning.kart.halfSpine, tuning.kart.halfSpine}) {
                worsen(seen.kartOutside,
                       wallContact(kart.at + kart.nose * end, tuning.kart.radius, tuning.arena).depth);
            }
            seen.tunnels += crossesSpine(before.ball.at, before.karts[seat], ball.at, kart, tuning) ? 1 : 0;
        }
        seen.tunnels += crossesBar(before.ball.at, ball.at, tuning.arena) ? 1 : 0;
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

Soak soak(const Tuning& tuning, int kartCount, std::uint32_t seed, int ticks)
{
    Random random(seed);
    World world = kickOffWorld({.kartCount = kartCount}, random, tuning);
    Inspector inspector;
    std::array<Abuse, maxKarts> abuses{};
    Inputs inputs;
    for (int tick = 0; tick < ticks; ++tick) {
        const bool scored = scorer(world.ball, tuning).has_value();
        inspector.seen.goals += scored ? 1 : 0;
        if (scored || (tick % boutTicks == 0 && random.chance(0.5F))) {
            world = cornered(kartCount, random, tuning);
            inspector.startBout();
            for (Abuse& kind : abuses) {
                kind = static_cast<Abuse>(random.below(static_cast<int>(Abuse::Count)));
            }
        }
        for (int seat = 0; seat < world.kartCount; ++seat) {
            inputs[seat] = abuse(abuses[seat], world, seat, tuning.arena.field, random, inputs[seat]);
        }
        const World before = world;
        advance(world, inputs, tuning);
        inspector.inspect(before, world, tuning);
    }
    return inspector.seen;
}

} // namespace game::league::trial
