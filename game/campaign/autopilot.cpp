#include "game/campaign/autopilot.h"

#include <limits>

namespace game::campaign {
namespace {

constexpr int ticksPerPlan = 3;
constexpr float cruisingHeight = 400;
constexpr float costPerUnitOffGoal = 0.12F;
constexpr float unlimited = std::numeric_limits<float>::max();

struct Stride {
    bool focused;
    int ticks;
};
constexpr auto strides = std::to_array<Stride>({{true, 4}, {false, 5}, {false, 12}, {false, 24}});
constexpr auto headings =
    std::to_array<Vec2>({{-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}});

/// Where the bird would like to be: at a pick-up, or else under the handiest enemy.
Vec2 goalFor(const World& world, Vec2 bird, int player, int delayTicks)
{
    constexpr float lowestTarget = 320;
    constexpr int closingTicks = 20;
    constexpr float highestPickup = 260;
    constexpr float shotSpeed = 10;

    for (const Pickup& pickup : world.pickups) {
        if (pickup.at.y > highestPickup) {
            return pickup.at + pickup.velocity * delayTicks;
        }
    }
    // Partners keep a little apart.
    const float aside = fromMiddle(player, static_cast<int>(world.birds.size())) * 30;
    Vec2 goal{world.enemies.empty() ? midField + aside : bird.x, cruisingHeight};
    float leastEffort = unlimited;
    for (const Enemy& enemy : world.enemies) {
        const float x = enemy.at.x + enemy.velocity.x * (delayTicks + (bird.y - enemy.at.y) / shotSpeed);
        const bool prized = enemy.cargo != Gift::None || enemy.kind->role == Role::Boss;
        const float effort = std::abs(x - bird.x) - (prized ? 200 : 0);
        const bool high =
            enemy.at.y + std::max(0.F, enemy.velocity.y) * (delayTicks + closingTicks) < lowestTarget;
        if (enemy.exposed() && high && effort < leastEffort) {
            leastEffort = effort;
            goal.x = std::clamp(x + aside, 50.F, fieldSize.x - 50);
        }
    }
    return goal;
}

} // namespace

Input Autopilot::decide(const World& world)
{
    if (m_player >= std::ssize(world.birds)) {
        return {};
    }
    if (world.tick % ticksPerPlan == 0) {
        m_plan = plan(world, world.birds[m_player]);
    }
    m_pending.push_back(m_plan);
    const Input due = m_pending.front();
    m_pending.pop_front();
    return due;
}

Input Autopilot::plan(const World& world, const Bird& bird)
{
    const Tuning& tuning = *world.tuning;
    const int delayTicks = static_cast<int>(m_pending.size());
    Vec2 start = bird.at;
    bool safe = bird.safeTicks > delayTicks + ticksPerPlan;
    for (const Input input : m_pending) {
        start = nextPlace(world, bird, start, input);
        safe = safe || input.held(Button::Bomb);
    }
    m_forecast.update(world, start, delayTicks);
    const Vec2 goal = goalFor(world, start, m_player, delayTicks);

    Input best;
    float leastCost = unlimited;
    float bestRisk = 0;
    const auto consider = [&](Vec2 heading, Stride stride) {
        Input input{static_cast<std::int8_t>(heading.x * Input::fullTilt),
                    static_cast<std::int8_t>(heading.y * Input::fullTilt)};
        input.hold(Button::Focus, stride.focused);
        const Vec2 end = clamped(start + (nextPlace(world, bird, start, input) - start) * stride.ticks,
                                 tuning.birdTopLeft, tuning.birdBottomRight);
        const float detour = length(goal - end) * costPerUnitOffGoal;
        if (detour >= leastCost) {
            return;
        }
        const float risk = m_forecast.risk({(end - start) / stride.ticks, stride.ticks}, leastCost - detour);
        if (detour + risk < leastCost) {
            leastCost = detour + risk;
            bestRisk = risk;
            best = input;
        }
    };
    consider({}, {true, strides[2].ticks});
    for (const Stride stride : strides) {
        for (const Vec2 heading : headings) {
            consider(heading, stride);
        }
    }
    best.hold(Button::Fire);
    best.hold(Button::Bomb, bestRisk > Forecast::doom && !safe && bird.bombs > 0);
    return best;
}

Pilot demoPilot(int seat)
{
    return [autopilot = Autopilot(seat, 0)](const Mode& mode) mutable {
        return autopilot.decide(mode.as<Shooter>().world());
    };
}

} // namespace game::campaign
