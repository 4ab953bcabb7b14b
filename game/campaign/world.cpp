#include "game/campaign/world.h"

#include "game/campaign/danger.h"

#include <limits>

namespace game::campaign {
namespace {

void grantLife(World& world)
{
    for (Bird& bird : world.birds) {
        if (bird.flying()) {
            bird.lives = std::min(bird.lives + 1, world.tuning->mostLives);
            world.events.push_back({EventKind::LifeGained, bird.at, 0, bird.player});
        }
    }
}

} // namespace

World::World(const Tuning& rules, const Setup& setup)
    : tuning(&rules), difficulty(setup.difficulty), random(setup.seed), score(rules)
{
    for (int player = 0; player < std::clamp(setup.players, 1, maxBirds); ++player) {
        birds.push_back(newBird(*tuning, setup, player));
    }
}

void World::step(const Inputs& inputs)
{
    ++tick;
    score.step();
    for (Bird& bird : birds) {
        if (bird.flying()) {
            flyBird(*this, bird, inputs[bird.player]);
        } else {
            awaitRevival(*this, bird);
        }
    }
    moveEnemies(*this);
    moveBullets(*this);
    moveStrikes(*this);
    movePickups(*this);
    moveGems(*this);
    // In this order, what is shot down or swept away cannot hurt in the same tick.
    moveShots(*this);
    moveShockwaves(*this);
    moveBlazes(*this);
    removeEnemies(*this);
    if (score.claimLife()) {
        grantLife(*this);
    }
    for (Bird& bird : birds) {
        if (bird.flying() && bird.safeTicks == 0) {
            endangerBird(*this, bird);
        }
    }
}

Vec2 World::nearestBird(Vec2 from) const
{
    return std::ranges::min_element(birds, {},
                                    [from](const Bird& bird) {
                                        return bird.flying() ? lengthSquared(bird.at - from)
                                                             : std::numeric_limits<float>::max();
                                    })
        ->at;
}

bool World::crowdsBird(Vec2 at, float radius) const
{
    return length(nearestBird(at) - at) < radius + tuning->spawnClearance;
}

Vec2 World::gravity(Vec2 at) const
{
    Vec2 pull;
    for (const Vec2 well : wells) {
        const float distance = length(well - at);
        if (distance > 0 && distance < tuning->wellReach) {
            pull += (well - at) * (1 / distance - 1 / tuning->wellReach);
        }
    }
    return pull;
}

Enemy* World::findEnemy(int id)
{
    const auto found = std::ranges::find(enemies, id, &Enemy::id);
    return found == enemies.end() ? nullptr : &*found;
}

void World::raiseOnce(const Event& event)
{
    if (std::ranges::find(events, event.kind, &Event::kind) == events.end()) {
        events.push_back(event);
    }
}

} // namespace game::campaign
