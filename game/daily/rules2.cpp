// The campaign's second rules, with a twist for each day and a boss at the end of each sky.

#include "game/campaign/rules2/enemies.h"
#include "game/daily/ruleset.h"

namespace game::daily {

using namespace campaign;

namespace {

template <typename Change>
void changeEveryGun(Tuning& tuning, Change change)
{
    std::ranges::for_each(tuning.weapons, change);
    for (BirdTuning& bird : tuning.birds) {
        for (std::optional<Gun>* gun : {&bird.fastGun, &bird.focusedGun}) {
            if (gun->has_value()) {
                change(**gun);
            }
        }
    }
}

void doubleDamage(Gun& gun)
{
    for (GunLevel& level : gun.levels) {
        level.damage *= 2;
    }
}

void ricochet(Twist& twist)
{
    twist.tuning.extraBounces = 1;
}

void revenge(Twist& twist)
{
    twist.tuning.revenge = {.kind = &campaign::rules2::spark, .speed = 110, .count = 3, .apart = 22};
}

void glassCannon(Twist& twist)
{
    twist.tuning.lives = 1;
    twist.tuning.mostLives = 1;
    twist.tuning.extraLifeScores.clear();
    changeEveryGun(twist.tuning, doubleDamage);
}

void crosswind(Twist& twist)
{
    twist.act = [](World& world) {
        constexpr float secondsPerSwing = 14;
        const float strength = direction(world.tick * perTick(fullCircle / secondsPerSwing)).y;
        world.wind.x = perTick(60) * strength;
        for (Bullet& bullet : world.bullets) {
            bullet.velocity.x += perTick(perTick(28)) * strength;
        }
    };
}

void pointBlank(Twist& twist)
{
    changeEveryGun(twist.tuning, [](Gun& gun) {
        constexpr float reach = 150;
        gun.lifeTicks = static_cast<int>(reach / gun.shotSpeed);
        doubleDamage(gun);
    });
}

void goldFever(Twist& twist)
{
    Tuning& tuning = twist.tuning;
    tuning.bombs = tuning.bombsAfterHit = tuning.mostBombs = 0;
    if (std::optional<MeterTuning>& meter = tuning.meter) {
        for (float* rate : {&meter->perNearMiss, &meter->perGem, &meter->perCloseDamage}) {
            *rate *= 3;
        }
    }
}

void roulette(Twist& twist)
{
    twist.act = [](World& world) {
        for (Bird& bird : world.birds) {
            bird.weapon = static_cast<Weapon>(world.tick / ticksIn(8) % weaponCount);
            bird.weaponLevel = topWeaponLevel;
        }
    };
}

void wander(World& world, Enemy& self)
{
    const Vec2 swing{direction(world.tick * perTick(17)).y, direction(world.tick * perTick(27)).y};
    self.glideTo({midField + 220 * swing.x, 235 + 55 * swing.y});
}

void blackHole(Twist& twist)
{
    static constexpr EnemyKind hole{
        .species = Species::Well, .radius = 12, .speed = 80, .act = wander, .role = Role::Well};
    // The end of a boss's phase removes the hole, so it is sent in again whenever it is missing.
    twist.act = [](World& world) {
        if (world.tick % ticksIn(2) == 0 && std::ranges::count(world.enemies, &hole, &Enemy::kind) == 0) {
            send(world, newEnemy(hole, {midField, -48}));
        }
    };
}

void seekers(Twist& twist)
{
    twist.act = [](World& world) {
        for (Bullet& bullet : world.bullets) {
            if (bullet.age < ticksIn(1)) {
                const float side =
                    cross(bullet.velocity, world.nearestBird(bullet.at) - bullet.at) < 0 ? -1 : 1;
                bullet.velocity = rotated(bullet.velocity, side * perTick(20));
            }
        }
    };
}

Twist twisted(TwistId id, void (*change)(Twist&))
{
    Twist twist{id, campaign::rules2::ruleset().tuning};
    change(twist);
    return twist;
}

Ruleset build()
{
    Ruleset rules = rules1();
    rules.stages = std::span(campaign::rules2::ruleset().stages).first(stageCount);
    rules.twists = {twisted(TwistId::Ricochet, ricochet),       twisted(TwistId::Revenge, revenge),
                    twisted(TwistId::GlassCannon, glassCannon), twisted(TwistId::Crosswind, crosswind),
                    twisted(TwistId::PointBlank, pointBlank),   twisted(TwistId::GoldFever, goldFever),
                    twisted(TwistId::Roulette, roulette),       twisted(TwistId::BlackHole, blackHole),
                    twisted(TwistId::Seekers, seekers)};
    rules.wavesPerSky = 16;
    rules.bossEndsSky = true;
    rules.wavesToDoublePace = 70;
    return rules;
}

} // namespace

const Ruleset& rules2()
{
    static const Ruleset rules = build();
    return rules;
}

} // namespace game::daily
