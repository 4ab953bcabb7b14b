#include "game/campaign/world.h"

#include "game/core/checksum.h"

#include <limits>

namespace game::campaign {

World::World(const Setup& setup)
    : tuning(&tunings.at(setup.rules - 1)), difficulty(setup.difficulty), random(setup.seed), score(*tuning)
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
        }
    }
    moveEnemies(*this);
    moveBullets(*this);
    moveStrikes(*this);
    movePickups(*this);
    // In this order, what is shot down or swept away cannot hurt in the same tick.
    moveShots(*this);
    moveShockwaves(*this);
    removeEnemies(*this);
    for (Bird& bird : birds) {
        if (bird.flying() && bird.safeTicks == 0) {
            endangerBird(*this, bird);
        }
    }
}

std::uint32_t World::checksum() const
{
    Checksum sum;
    sum.add(random, tick, score.points(), score.multiplier(), arrivals.size(), shockwaves.size());
    for (const Bird& bird : birds) {
        sum.add(bird.at, bird.lives, bird.bombs, bird.weapon, bird.weaponLevel, bird.shielded,
                bird.safeTicks);
    }
    for (const Enemy& enemy : enemies) {
        sum.add(enemy.at, enemy.health);
    }
    const auto addPlaces = [&sum](const auto& things) {
        for (const auto& thing : things) {
            sum.add(thing.at);
        }
    };
    addPlaces(shots);
    addPlaces(bullets);
    addPlaces(strikes);
    addPlaces(pickups);
    return sum.value();
}

Vec2 World::prey(Vec2 from) const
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
    return length(prey(at) - at) < radius + tuning->spawnClearance;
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
