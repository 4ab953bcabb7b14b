#include "game/campaign/world.h"

// Each function takes its struct apart with a structured binding, so that a new field fails to compile
// until it is added here.

namespace game::campaign {
namespace {

void add(Checksum& sum, Input input)
{
    const auto& [moveX, moveY, buttons, pointerX, pointerY] = input;
    sum.add(moveX, moveY, buttons, pointerX, pointerY);
}

/// A new field of Bird itself is not caught: no structured binding can take apart both it and its base.
void add(Checksum& sum, const Bird& bird)
{
    const auto& [kind, lives, bombs, weapon, weaponLevel, shielded, meter, frenzyTicks, revival] =
        static_cast<const PlayerStatus&>(bird);
    sum.add(kind, lives, bombs, weapon, weaponLevel, shielded, meter, frenzyTicks, revival);
    sum.add(bird.at, bird.before, bird.recentSpeed, bird.reloadTicks, bird.ownReloadTicks, bird.safeTicks,
            bird.revivals, bird.focused);
    add(sum, bird.input);
    add(sum, bird.earlierInput);
}

void add(Checksum& sum, const Shot& shot)
{
    const auto& [gun, at, velocity, damage, player, ticksLeft, victimCount, victims] = shot;
    sum.add(gun->shape, at, velocity, damage, player, ticksLeft, victimCount);
    for (const int victim : victims) {
        sum.add(victim);
    }
}

void add(Checksum& sum, const Enemy& enemy)
{
    const auto& [kind, at, velocity, post, turn, facing, cargo, health, id, owner, age, immune] = enemy;
    sum.add(kind->species, kind->health, kind->speed, at, velocity, post, turn, facing, cargo, health, id,
            owner, age, immune);
}

void add(Checksum& sum, const Arrival& arrival)
{
    const auto& [tick, enemy] = arrival;
    add(sum.add(tick), enemy);
}

void add(Checksum& sum, const Course& course)
{
    const auto& [seconds, endSpeed, nextSpeed, turn, then, pieces, pieceRows, piece] = course;
    sum.add(seconds, endSpeed, nextSpeed, turn, then, pieces, pieceRows, piece->shape);
}

void add(Checksum& sum, const Bullet& bullet)
{
    const auto& [kind, at, velocity, curl, fall, bounces, courseTicks, course, age, grazed] = bullet;
    add(sum.add(kind->shape, at, velocity, curl, fall, bounces, courseTicks, age, grazed), course);
}

void add(Checksum& sum, const Volley& volley)
{
    const auto& [kind, speed, count, apart, rows, rowSlowing, petals, swell, corners, curl, fall, bounces,
                 course] = volley;
    sum.add(kind->shape, speed, count, apart, rows, rowSlowing, petals, swell, corners, curl, fall, bounces);
    add(sum, course);
}

void add(Checksum& sum, const Strike& strike)
{
    const auto& [at, degrees, reach, radius, burnTicks, spin, owner, damage, volley, mine, velocity,
                 warning] = strike;
    add(sum.add(at, degrees, reach, radius, burnTicks, spin, owner, damage, mine, velocity, warning), volley);
}

void add(Checksum& sum, const Pickup& pickup)
{
    const auto& [gift, at, velocity, weapon, age] = pickup;
    sum.add(gift, at, velocity, weapon, age);
}

void add(Checksum& sum, const Gem& gem)
{
    const auto& [kind, at, velocity, age, attracted] = gem;
    sum.add(kind, at, velocity, age, attracted);
}

void add(Checksum& sum, const Shockwave& wave)
{
    const auto& [at, reach, damage, player, yield, radius, victims] = wave;
    sum.add(at, reach, damage, player, yield, radius, victims.size());
    for (const int victim : victims) {
        sum.add(victim);
    }
}

void add(Checksum& sum, const Blaze& blaze)
{
    const auto& [kind, at, radius, player, ticksLeft] = blaze;
    sum.add(kind, at, radius, player, ticksLeft);
}

void add(Checksum& sum, Vec2 well)
{
    sum.add(well);
}

template <typename... Things>
void addAll(Checksum& sum, const std::vector<Things>&... lists)
{
    const auto addList = [&sum](const auto& list) {
        sum.add(list.size());
        for (const auto& thing : list) {
            add(sum, thing);
        }
    };
    (addList(lists), ...);
}

void addOutline(Checksum& sum, const World& world)
{
    sum.add(world.random, world.tick, world.score.points(), world.score.multiplier(), world.arrivals.size(),
            world.shockwaves.size());
    for (const Bird& bird : world.birds) {
        sum.add(bird.at, bird.lives, bird.bombs, bird.weapon, bird.weaponLevel, bird.shielded,
                bird.safeTicks);
    }
    for (const Enemy& enemy : world.enemies) {
        sum.add(enemy.at, enemy.health);
    }
    const auto addPlaces = [&sum](const auto& things) {
        for (const auto& thing : things) {
            sum.add(thing.at);
        }
    };
    addPlaces(world.shots);
    addPlaces(world.bullets);
    addPlaces(world.strikes);
    addPlaces(world.pickups);
}

} // namespace

void World::addTo(Checksum& sum) const
{
    if (tuning->checksumsOutlineOnly) {
        addOutline(sum, *this);
        return;
    }
    sum.add(difficulty, haste, wind, ceasefire, random, tick, lastEnemyId, hitsAndBombs, nextGateTick,
            fatality.has_value());
    addAll(sum, birds, shots, arrivals, enemies, wells, bullets, strikes, pickups, gems, shockwaves, blazes);
    score.addTo(sum);
}

} // namespace game::campaign
