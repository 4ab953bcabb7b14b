#include "game/campaign/autopilot_goal.h"

#include <limits>

namespace game::campaign {
namespace {

constexpr float cruisingHeight = 400;
constexpr float greedyHeight = 330;

/// How far below an enemy's edge the bird wants to be.
float firingRange(const World& world, const Bird& bird, bool greedy)
{
    const Gun& weapon = world.tuning->weapons.at(static_cast<int>(bird.weapon));
    const float reach = weapon.shotSpeed * weapon.lifeTicks * 0.9F;
    const std::optional<MeterTuning>& meter = world.tuning->meter;
    return greedy && meter ? std::min(reach, meter->closeRange * 0.9F) : reach;
}

std::optional<Vec2> placeToFire(const World& world, Vec2 start, int delayTicks, float range)
{
    constexpr float lowestTarget = 320;
    constexpr int closingTicks = 20;
    constexpr float shotSpeed = 10;

    std::optional<Vec2> place;
    float leastEffort = std::numeric_limits<float>::max();
    for (const Enemy& enemy : world.enemies) {
        const float x = enemy.at.x + enemy.velocity.x * (delayTicks + (start.y - enemy.at.y) / shotSpeed);
        const bool prized = enemy.cargo != Gift::None || enemy.kind->role == Role::Boss;
        const float effort = std::abs(x - start.x) - (prized ? 200 : 0);
        const float y = enemy.at.y + std::max(0.F, enemy.velocity.y) * (delayTicks + closingTicks);
        if (enemy.exposed() && y < lowestTarget && effort < leastEffort) {
            leastEffort = effort;
            place = {x, std::min(y + enemy.kind->radius + range, cruisingHeight)};
        }
    }
    return place;
}

} // namespace

Vec2 goalFor(const World& world, const Bird& bird, Vec2 start, int delayTicks, bool greedy)
{
    constexpr float highestPickup = 260;
    constexpr int gemsWorthAClimb = 25;
    constexpr std::size_t bulletsTooManyToClimb = 10;

    for (const Bird& partner : world.birds) {
        if (!partner.flying() && world.tuning->revive) {
            return partner.at;
        }
    }
    for (const Pickup& pickup : world.pickups) {
        if (pickup.at.y > highestPickup) {
            return pickup.at + pickup.velocity * delayTicks;
        }
    }
    if (const std::optional<GemTuning>& gems = world.tuning->gems;
        greedy && gems && world.bullets.size() < bulletsTooManyToClimb &&
        std::ranges::count(world.gems, false, &Gem::attracted) >= gemsWorthAClimb) {
        return {start.x, gems->magnetHeight - 10};
    }
    // Partners keep a little apart.
    const float aside =
        fromMiddle(bird.player, static_cast<int>(world.birds.size())) * world.tuning->partnerOffset / 4;
    if (const std::optional<Vec2> place =
            placeToFire(world, start, delayTicks, firingRange(world, bird, greedy && bird.meter < 1))) {
        return {std::clamp(place->x + aside, 50.F, fieldSize.x - 50), place->y};
    }
    return {world.enemies.empty() ? midField + aside : start.x, greedy ? greedyHeight : cruisingHeight};
}

} // namespace game::campaign
