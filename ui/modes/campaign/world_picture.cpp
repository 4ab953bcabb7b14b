#include "ui/modes/campaign/world_picture.h"

#include "ui/modes/campaign/bird_looks.h"
#include "ui/modes/campaign/blaze_picture.h"
#include "ui/modes/campaign/boss_rigs.h"
#include "ui/modes/campaign/gauges.h"
#include "ui/modes/campaign/gem_picture.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/modes/campaign/strike_picture.h"
#include "ui/text.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr Sprite hitBox{"hit-box"_art, {12, 12}};
constexpr Sprite shield{"shield"_art, {56, 56}};
constexpr Sprite grazeRing{"reticle"_art, {48, 48}, 0xFF40E8C0};
constexpr float grazeRingRadius = 22;
constexpr Sprite fatalMark = grazeRing.tinted(colour::yellow);
constexpr Sprite prizeGlow = fx::halo.tinted(0xFFFFD850).scaled(1.8F);
constexpr Sprite prizeGlint = fx::sparkle.tinted(0xFFFFE890).scaled(0.7F);

constexpr Sprite partGroove{barGroove.art, {28, 5}};
constexpr Sprite partHealth{barFill.art, {26, 3}, 0xFFFF2848};
constexpr Sprite egg{"escape-egg"_art, {32, 38}};
constexpr Sprite revivalStar = fx::sparkle.tinted(colour::green);

struct WorldPicture {
    Scene& scene;
    const Moment& moment;
    const BirdMotions& motions;

    void draw(const Enemy& enemy) const
    {
        if (rigOf(enemy.kind->species) != nullptr) {
            return;
        }
        const EnemyLook& look = lookOf(enemy.kind->species);
        const bool part = enemy.kind->role == Role::Part;
        const bool leftPart = part && enemy.id == enemy.owner + 1;
        const float flinch = moment.flinches.of(enemy);
        const float lean = look.banks ? std::round(std::clamp(enemy.velocity.x * 6, -16.F, 16.F)) : 0;
        scene.add(
            Figure{.sprite = leftPart ? &leftPartOf(look.species) : &look.sprite,
                   .at = moment.place(enemy) - Vec2{0, 4 * flinch},
                   .degrees = enemy.facing - downward + lean + look.spin * (enemy.age - moment.ticksBehind),
                   .scale = part ? overshoot(progress(enemy.age, 14, 34)) : 1,
                   .stretch = {1 + 0.12F * flinch, 1 - 0.12F * flinch},
                   .brighten = flinch});
        if (part && enemy.health < enemy.kind->health) {
            const Vec2 at = moment.place(enemy) - Vec2{0, 28};
            scene.add(Figure{&partGroove, at});
            scene.add(Figure{.sprite = &partHealth,
                             .at = at,
                             .shown = static_cast<float>(enemy.health) / enemy.kind->health});
        }
    }

    void draw(const Shot& shot) const
    {
        const Sprite& sprite = spriteOf(shot.gun->shape, moment.world.birds[shot.player].weaponLevel);
        // The head of a shot leads, and its trail follows.
        scene[Layer::Debris].add(
            Figure{.sprite = &sprite,
                   .at = moment.place(shot) - normalized(shot.velocity) * sprite.size.y * 0.2F,
                   .degrees = std::round(degreesOf(shot.velocity) + downward)});
    }

    void draw(const Pickup& pickup) const
    {
        const Vec2 at = moment.place(pickup);
        const float age = pickup.age - moment.ticksBehind;
        scene.add(Figure{.sprite = &prizeGlow, .at = at, .opacity = 0.75F + 0.25F * swing(age, 50)});
        scene.add(Figure{.sprite = pickup.gift == Gift::Weapon ? &lookOf(pickup.weapon).pickup
                                                               : &spriteOf(pickup.gift),
                         .at = at,
                         .degrees = 8 * swing(age, 80),
                         .scale = overshoot(progress(age, 0, 14))});
        for (const float start : {0.F, 180.F}) {
            scene.add(Figure{&prizeGlint, at + game::direction(start + 4 * age) * 18});
        }
    }

    /// A fallen partner waits in an egg, which rocks harder as it is about to hatch.
    void drawEgg(const Bird& bird, float reach) const
    {
        constexpr int stars = 16;
        Drawing& heroes = scene[Layer::Heroes];
        const Vec2 at = moment.place(bird);
        heroes.add(Figure{&grazeRing, at, -moment.time(), reach / grazeRingRadius, 0.6F});
        heroes.add(
            Figure{&egg, at, 8 * swing(moment.time(), 70) + 14 * bird.revival * swing(moment.time(), 11)});
        for (int star = 0; star < bird.revival * stars; ++star) {
            heroes.add(
                Figure{&revivalStar, at + game::direction(star * fullCircle / stars - downward) * reach});
        }
        heroes.add(Caption{bird.revival > 0 ? Text::tr("Stay close!") : Text::tr("Hatch me!"),
                           {std::clamp(at.x, 50.F, game::fieldSize.x - 50), at.y - reach - 12},
                           {14, colour::green, true}});
    }

    void draw(const Bird& bird) const
    {
        if (!bird.flying()) {
            if (const auto& revive = moment.world.tuning->revive; revive && !moment.world.fatality) {
                drawEgg(bird, revive->radius);
            }
            return;
        }
        Drawing& heroes = scene[Layer::Heroes];
        const Vec2 at = moment.place(bird);
        // An invulnerable bird is pale, and turns solid again in its last second.
        const float opacity = 1 - 0.35F * progress(bird.safeTicks, 0, game::ticksPerSecond);
        drawBird(heroes, plumageOf(bird),
                 {at, motions.at(bird.player), &lookOf(bird.weapon).muzzleFlashes.at(bird.weaponLevel - 1),
                  opacity});
        if (bird.shielded) {
            heroes.add(Figure{.sprite = &shield, .at = at, .scale = 1 + 0.04F * swing(moment.time(), 50)});
        }
        if (bird.focused) {
            const Tuning& tuning = *moment.world.tuning;
            heroes.add(Figure{&grazeRing, at, 2 * moment.time(),
                              (tuning.birdRadius + tuning.nearMissGap) / grazeRingRadius});
        }
        scene[Layer::Threats].add(Figure{&hitBox, at});
    }

    void draw(const Bullet& bullet) const
    {
        constexpr float birthTicks = 6;
        const BulletLook& look = lookOf(bullet.kind->shape);
        const float age = bullet.age - moment.ticksBehind;
        scene[Layer::Threats].add(
            Figure{.sprite = &look.sprite,
                   .at = moment.place(bullet),
                   .degrees = look.pointed ? degreesOf(bullet.velocity) : look.spin * age,
                   .scale = 1.6F - 0.6F * progress(age, 0, birthTicks)});
    }

    template <typename Thing>
    void drawAll(const std::vector<Thing>& things) const
    {
        for (const Thing& thing : things) {
            draw(thing);
        }
    }
};

} // namespace

void drawWorld(Scene& scene, const Moment& moment, const BirdMotions& motions)
{
    const World& world = moment.world;

    for (const Bird& bird : world.birds) {
        enlistBird(scene.cast, bird);
    }
    enlist(scene.cast, hitBox, shield, grazeRing, fatalMark, prizeGlow, prizeGlint, partGroove, partHealth,
           egg, revivalStar);

    const WorldPicture picture{scene, moment, motions};
    drawBlazes(scene, moment);
    drawGemsAndMeters(scene, moment);
    picture.drawAll(world.shots);
    picture.drawAll(world.enemies);
    picture.drawAll(world.pickups);
    drawStrikes(scene, moment);
    picture.drawAll(world.birds);
    picture.drawAll(world.bullets);
}

void drawGhost(Scene& scene, const Moment& moment)
{
    for (const Bird& bird : moment.world.birds) {
        if (bird.flying()) {
            const Vec2 at = moment.place(bird);
            drawBird(scene[Layer::Debris], plumageOf(bird),
                     {.at = at, .motion = {.tick = moment.world.tick}, .opacity = 0.35F});
            scene[Layer::Debris].add(Caption{Text::tr("Ghost"),
                                             {std::clamp(at.x, 36.F, game::fieldSize.x - 36), at.y - 32},
                                             {14, colour::pale}});
        }
    }
}

void drawFatality(Scene& scene, const World& world)
{
    if (const auto& fatality = world.fatality) {
        const Vec2 at = world.birds[fatality->player].at;
        drawBird(scene[Layer::Heroes], plumageOf(world.birds[fatality->player]), {at});
        scene[Layer::Heroes].add(Figure{&hitBox, at});
        scene[Layer::Threats].add(Figure{
            .sprite = &fatalMark, .at = fatality->at, .scale = (fatality->radius + 18) / grazeRingRadius});
    }
}

} // namespace ui::campaign
