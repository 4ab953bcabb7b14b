#include "ui/modes/campaign/world_picture.h"

#include "ui/modes/bird_figure.h"
#include "ui/modes/campaign/sprites.h"

namespace ui::campaign {
namespace {

using namespace game;
using namespace game::campaign;

// In the order of the Weapon enum.
constexpr std::array<Sprite, weaponCount> shotSprites{
    {{"shot-spread"_art, {8, 14}}, {"shot-piercing"_art, {8, 30}}, {"shot-homing"_art, {10, 16}}}};
constexpr Vec2 pickupSize{26, 26};
constexpr std::array<Sprite, weaponCount> weaponSprites{{{"pickup-spread"_art, pickupSize},
                                                         {"pickup-piercing"_art, pickupSize},
                                                         {"pickup-homing"_art, pickupSize}}};
// In the order of the Gift enum, from Gift::Shield.
constexpr std::array<Sprite, 3> giftSprites{
    {{"pickup-shield"_art, pickupSize}, {"pickup-bomb"_art, pickupSize}, {"pickup-life"_art, pickupSize}}};
constexpr Sprite hitBoxSprite{"hit-box"_art, {9, 9}}; ///< With its outline.
constexpr Sprite shieldSprite{"shield"_art, {56, 56}};

constexpr Colour white = 0xFFFFFFFF;
constexpr Colour ink = 0xFF1A1030;
constexpr Colour warningColour = 0xFFFFC83C;
constexpr Colour burnColour = 0xFFFF4670;
constexpr Colour friendlyColour = 0xFF8CE6FF;

constexpr float birdScale = 0.7F;
constexpr float ghostOpacity = 0.35F;

/// Draws one frame. Whatever moves is drawn back along its velocity by the part of the tick still to come.
struct WorldPainter {
    Scene& scene;
    const World& world;
    const Banks& banks;
    float ticksBehind;

    template <typename Thing>
    Vec2 place(const Thing& thing) const
    {
        return thing.at - thing.velocity * ticksBehind;
    }
    Vec2 place(const Bird& bird) const { return lerp(bird.at, bird.before, ticksBehind); }

    void draw(const Enemy& enemy) const
    {
        const Species species = enemy.kind->species;
        const float spin = species == Species::SmallRock ? 150 : species == Species::Well ? 60 : 0;
        scene.add(Figure{&spriteOf(species), place(enemy), enemy.facing - downward + spin * enemy.seconds()});
    }

    void draw(const Shot& shot) const
    {
        scene.add(Figure{&shotSprites.at(static_cast<int>(shot.gun->shape) % weaponCount), place(shot),
                         degreesOf(shot.velocity) + downward});
    }

    void draw(const Pickup& pickup) const
    {
        const Sprite& sprite =
            pickup.gift == Gift::Weapon
                ? weaponSprites.at(static_cast<int>(pickup.weapon))
                : giftSprites.at(static_cast<int>(pickup.gift) - static_cast<int>(Gift::Shield));
        scene.add(Figure{&sprite, place(pickup)});
    }

    void draw(const Shockwave& wave) const
    {
        const float radius = std::max(0.F, wave.radius - world.tuning->shockwaveSpeed * ticksBehind);
        scene.add(Ring{wave.at, radius, 5, withOpacity(friendlyColour, 0.8F * (1 - radius / wave.reach))});
    }

    void draw(const Bird& bird) const
    {
        if (!shows(bird)) {
            return;
        }
        // An invulnerable bird is pale, and turns solid again in its last second.
        const float opacity = 1 - 0.5F * std::min(1.F, static_cast<float>(bird.safeTicks) / ticksPerSecond);
        drawBird(scene, {place(bird), banks[bird.player], world.tick, bird.player, birdScale, opacity});
        if (bird.shielded) {
            scene.add(Figure{&shieldSprite, place(bird)});
        }
    }

    void draw(const Strike& strike) const
    {
        const Vec2 from = place(strike);
        const Vec2 way = direction(strike.degrees - strike.spin * ticksBehind);
        if (strike.burning()) {
            drawBurn(strike, from, from + way * strike.reach);
        } else {
            drawWarning(strike, from, way);
        }
    }

    void draw(const Bullet& bullet) const
    {
        scene.add(Figure{&spriteOf(bullet.kind->shape), place(bullet),
                         bullet.kind->shape == BulletShape::Needle ? degreesOf(bullet.velocity) : 0});
    }

    void drawBurn(const Strike& strike, Vec2 from, Vec2 to) const
    {
        if (strike.reach == 0) {
            scene.add(Disc{from, strike.radius, withOpacity(burnColour, 0.35F)});
            scene.add(Ring{from, strike.radius - 2, 4, burnColour});
            return;
        }
        scene.add(Beam{from, to, 2 * strike.radius + 2, withOpacity(burnColour, 0.8F)});
        scene.add(Beam{from, to, std::min(strike.radius * 0.7F, 6.F), white});
        scene.add(Disc{from, strike.radius + 1, burnColour});
    }

    /// The outline of what is about to hurt. It grows firmer, and a circle fills, as the time runs out.
    void drawWarning(const Strike& strike, Vec2 from, Vec2 way) const
    {
        const float due = std::max(0.F, 1 - (strike.warningTicks + ticksBehind) / warningTicks(world));
        const Colour colour = withOpacity(warningColour, 0.45F + 0.5F * due);
        if (strike.mine) {
            scene.add(Figure{&spriteOf(Species::Mine), from});
        }
        if (strike.reach == 0) {
            scene.add(Ring{from, strike.radius, 1.5F, colour});
            scene.add(Ring{from, strike.radius * due, 1.5F, colour});
            return;
        }
        const auto addLine = [&](float aside) {
            const Vec2 start = from + Vec2{-way.y, way.x} * aside;
            scene.add(Beam{start, start + way * strike.reach, 1.5F, colour});
        };
        if (strike.radius < 8) {
            addLine(0);
        } else {
            scene.add(
                Beam{from, from + way * strike.reach, 2 * strike.radius, withOpacity(warningColour, 0.12F)});
            addLine(-strike.radius);
            addLine(strike.radius);
        }
    }

    void drawHitBox(const Bird& bird) const
    {
        if (!shows(bird)) {
            return;
        }
        scene.add(Figure{&hitBoxSprite, place(bird)});
        if (bird.focused) {
            const float grazing = world.tuning->birdRadius + world.tuning->nearMissGap;
            scene.add(Ring{place(bird), grazing, 1, withOpacity(white, 0.5F)});
        }
    }

    void drawMark(const Fatality& fatality) const
    {
        scene.add(Ring{fatality.at, fatality.radius + 12, 6, ink});
        scene.add(Ring{fatality.at, fatality.radius + 12, 3, warningColour});
        scene.add(Ring{fatality.at, fatality.radius + 34, 2, warningColour});
    }

    bool shows(const Bird& bird) const
    {
        return bird.flying() || (world.fatality && world.fatality->player == bird.player);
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

void drawGhost(Scene& scene, const World& world, float tickFraction)
{
    for (const Bird& bird : world.birds) {
        drawBird(scene, {lerp(bird.before, bird.at, tickFraction), 0, world.tick, bird.player, birdScale,
                         ghostOpacity});
    }
}

void drawWorld(Scene& scene, const World& world, const Banks& banks, float tickFraction)
{
    const WorldPainter picture{scene, world, banks, 1 - tickFraction};
    picture.drawAll(world.shots);
    picture.drawAll(world.enemies);
    picture.drawAll(world.pickups);
    picture.drawAll(world.shockwaves);
    picture.drawAll(world.birds);
    picture.drawAll(world.strikes);
    for (const Bird& bird : world.birds) {
        picture.drawHitBox(bird);
    }
    if (world.fatality) {
        picture.drawMark(*world.fatality);
    }
    picture.drawAll(world.bullets);
}

} // namespace ui::campaign
