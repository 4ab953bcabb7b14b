#include "game/campaign/pickup.h"

#include "game/campaign/world.h"

namespace game::campaign {
namespace {

void take(World& world, Bird& bird, const Pickup& pickup)
{
    switch (pickup.gift) {
    case Gift::Weapon:
        bird.weapon = pickup.weapon;
        bird.weaponLevel = std::min(bird.weaponLevel + 1, topWeaponLevel);
        break;
    case Gift::Shield:
        bird.shielded = true;
        break;
    case Gift::Bomb:
        bird.bombs = std::min(bird.bombs + 1, world.tuning->mostBombs);
        break;
    case Gift::Life:
        bird.lives = std::min(bird.lives + 1, world.tuning->mostLives);
        break;
    case Gift::None:
        break;
    }
    world.events.push_back({pickup.gift == Gift::Life ? EventKind::LifeGained : EventKind::PickupTaken,
                            pickup.at, world.score.award(world.tuning->pickupPoints), bird.player});
}

void drift(const World& world, Pickup& pickup)
{
    const Tuning& tuning = *world.tuning;
    const Vec2 way = world.nearestBird(pickup.at) - pickup.at;
    const bool attracted = within(way, tuning.magnetRadius);
    pickup.velocity = attracted ? limited(way, tuning.magnetSpeed) : Vec2{0, tuning.pickupSpeed};
    pickup.at += pickup.velocity;
    // It never changes under the beak of a bird that has come for it.
    if (!attracted && ++pickup.age % tuning.weaponCycleTicks == 0) {
        pickup.weapon = static_cast<Weapon>((static_cast<int>(pickup.weapon) + 1) % weaponCount);
    }
}

} // namespace

void dropGift(World& world, Gift gift, Vec2 at)
{
    constexpr float apart = 130;

    const int count = gift == Gift::None ? 0 : std::ranges::count_if(world.birds, &Bird::flying);
    for (int index = 0; index < count; ++index) {
        const Vec2 place = at + Vec2{fromMiddle(index, count) * apart, 0};
        world.pickups.push_back(
            {.gift = gift,
             .at = clamped(place, world.tuning->birdTopLeft, world.tuning->birdBottomRight),
             .weapon = static_cast<Weapon>(world.random.below(weaponCount))});
    }
}

void movePickups(World& world)
{
    const float radius = world.tuning->pickupRadius;
    for (Pickup& pickup : world.pickups) {
        drift(world, pickup);
        for (Bird& bird : world.birds) {
            if (bird.flying() && pickup.gift != Gift::None && within(bird.at - pickup.at, radius)) {
                take(world, bird, pickup);
                pickup.gift = Gift::None;
            }
        }
    }
    std::erase_if(world.pickups, [radius](const Pickup& pickup) {
        return pickup.gift == Gift::None || !inField(pickup.at, radius);
    });
}

} // namespace game::campaign
