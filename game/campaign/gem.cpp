#include "game/campaign/gem.h"

#include "game/campaign/meter.h"

namespace game::campaign {
namespace {

constexpr int hoverTicks = ticksIn(0.3); ///< Before a new gem can be drawn in, so that it is seen.
constexpr float easing = 0.08F;          ///< Of the change to its falling speed, in each tick.
constexpr float scatterSpeed = perTick(170);

void move(const World& world, const GemTuning& tuning, Gem& gem)
{
    const Vec2 bird = world.nearestBird(gem.at);
    const Vec2 way = bird - gem.at;
    gem.attracted = gem.attracted || bird.y < tuning.magnetHeight || within(way, tuning.magnetRadius);
    gem.velocity = ++gem.age > hoverTicks && gem.attracted
                       ? limited(way, tuning.flySpeed)
                       : lerp(gem.velocity, {0, tuning.fallSpeed}, easing);
    gem.at += gem.velocity;
}

void take(World& world, const GemTuning& tuning, Bird& bird, Gem& gem)
{
    const bool gold = gem.kind == GemKind::Gold;
    const int points = gold ? world.score.countGem(tuning.goldPoints, tuning.goldLinks)
                            : world.score.countGem(tuning.points, 1);
    world.raiseOnce({EventKind::GemCollected, gem.at, points, bird.player});
    if (!gold) {
        noteGem(world, bird);
    }
    gem.kind = GemKind::None;
}

} // namespace

void dropGems(World& world, const Enemy& enemy, int player)
{
    const std::optional<GemTuning>& tuning = world.tuning->gems;
    if (!tuning) {
        return;
    }
    const Bird& bird = world.birds[player];
    const bool frenzy = bird.frenzyTicks > 0;
    const int count =
        (1 + enemy.kind->points / tuning->killPointsPerGem) * (isClose(world, bird, enemy) ? 2 : 1);
    for (int index = 0; index < count; ++index) {
        world.gems.push_back({.kind = frenzy ? GemKind::Gold : GemKind::Plain,
                              .at = enemy.at,
                              .velocity = direction(index * fullCircle / count - downward) * scatterSpeed,
                              .attracted = frenzy});
    }
}

void leaveGem(World& world, GemKind kind, Vec2 at)
{
    if (world.tuning->gems && kind != GemKind::None) {
        world.gems.push_back({.kind = kind, .at = at, .attracted = true});
    }
}

void moveGems(World& world)
{
    const std::optional<GemTuning>& tuning = world.tuning->gems;
    if (!tuning) {
        return;
    }
    const float radius = world.tuning->pickupRadius;
    for (Gem& gem : world.gems) {
        move(world, *tuning, gem);
        for (Bird& bird : world.birds) {
            if (bird.flying() && gem.kind != GemKind::None && within(bird.at - gem.at, radius)) {
                take(world, *tuning, bird, gem);
            }
        }
    }
    std::erase_if(world.gems,
                  [radius](const Gem& gem) { return gem.kind == GemKind::None || !inField(gem.at, radius); });
}

} // namespace game::campaign
