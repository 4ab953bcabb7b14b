#include "game/campaign/autopilot.h"

#include "game/campaign/autopilot_goal.h"

#include <limits>

namespace game::campaign {
namespace {

constexpr int ticksPerPlan = 3;
constexpr float carefulCostPerUnitOffGoal = 0.12F;
constexpr float greedyCostPerUnitOffGoal = 0.23F;
/// The meter is spent when the best move is riskier than this.
constexpr float tightSpot = 22;
constexpr float unlimited = std::numeric_limits<float>::max();

struct Stride {
    bool focused;
    int ticks;
};
constexpr auto strides = std::to_array<Stride>({{true, 4}, {false, 5}, {false, 12}, {false, 24}});
constexpr auto headings =
    std::to_array<Vec2>({{-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}});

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
    for (const Input input : m_pending) {
        start = nextPlace(world, bird, start, input);
    }
    m_forecast.update(world, start, delayTicks);
    const bool greedy = m_style == Style::Greedy;
    const Vec2 goal = goalFor(world, bird, start, delayTicks, greedy);
    const float costPerUnitOffGoal = greedy ? greedyCostPerUnitOffGoal : carefulCostPerUnitOffGoal;

    Input best;
    float leastCost = unlimited;
    float bestRisk = 0;
    const auto consider = [&](Vec2 heading, Stride stride) {
        Input input{static_cast<std::int8_t>(heading.x * Input::fullTilt),
                    static_cast<std::int8_t>(heading.y * Input::fullTilt)};
        input.hold(InputButton::Focus, stride.focused);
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
    pressButtons(world, bird, bestRisk, best);
    return best;
}

void Autopilot::pressButtons(const World& world, const Bird& bird, float risk, Input& input) const
{
    const auto isPending = [this](InputButton button) {
        return std::ranges::any_of(m_pending, [button](Input pending) { return pending.held(button); });
    };
    const bool safe = bird.safeTicks > std::ssize(m_pending) + ticksPerPlan || isPending(InputButton::Bomb) ||
                      isPending(InputButton::Special);
    const bool doomed = risk > Forecast::doom && !safe;
    const bool cornered = risk > tightSpot && !safe;
    const bool skyIsFull = std::ssize(world.bullets) >= world.pick(45, 90, 130, 170);
    const bool spends = bird.meter >= 1 && (cornered || (m_style == Style::Greedy && skyIsFull));
    input.hold(InputButton::Fire);
    input.hold(InputButton::Special, spends);
    input.hold(InputButton::Bomb, doomed && !spends && bird.bombs > 0);
}

Pilot demoPilot(int seat)
{
    return [autopilot = Autopilot(seat, 0)](const Mode& mode) mutable {
        return autopilot.decide(mode.as<Shooter>().world());
    };
}

} // namespace game::campaign
