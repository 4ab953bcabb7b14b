#include "ui/modes/campaign/sprites.h"

#include "ui/modes/campaign/boss_rigs.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using game::campaign::Species;

constexpr Sprite stone{"rock-chip"_art, {10, 10}};

constexpr Sprite hull(Colour colour)
{
    return fx::shard.tinted(colour);
}

constexpr auto enemies = std::to_array<EnemyLook>({
    {Species::Pig, {"pig"_art, {62, 48}}, stone},
    {Species::Scout, {"enemy-scout"_art, {36, 32}}, hull(0xFF9858F0), true},
    {Species::Carrier, {"enemy-carrier"_art, {44, 36}}, hull(0xFF38C058), true},
    {Species::Layer, {"enemy-layer"_art, {60, 40}}, hull(0xFF88A030), true},
    {Species::Freighter, {"enemy-freighter"_art, {72, 52}}, hull(0xFF8890B8)},
    {Species::Escort, {"enemy-escort"_art, {48, 44}}, hull(0xFF5070E0)},
    {Species::Turret, {"enemy-turret"_art, {44, 44}}, hull(0xFF8880A8)},
    {Species::LargeRock, {"enemy-rock-large"_art, {64, 64}}, stone},
    {Species::SmallRock, {"enemy-rock-small"_art, {30, 30}}, stone, false, 2.5F},
    {Species::Mine, {"enemy-mine"_art, {34, 34}}, hull(0xFFD040A8)},
    {Species::Well, {"gravity-well"_art, {96, 96}}, hull(0xFFA048E0), false, 1},
    {Species::Pylon, {"enemy-pylon"_art, {32, 40}}, hull(0xFFB8C0E0)},
    {Species::Diver, {"enemy-diver"_art, {32, 44}}, hull(0xFFE048C0)},
    {Species::Gunner, {"enemy-gunner"_art, {48, 44}}, hull(0xFF4880F0), true},
    {Species::Spinner, {"enemy-spinner"_art, {46, 46}}, hull(0xFFF08030)},
    {Species::Sniper, {"enemy-sniper"_art, {34, 52}}, hull(0xFF20B0C0)},
    {Species::Baron, {"boss-baron"_art, {140, 104}}, hull(0xFFE848B8)},
    {Species::Crusher, {"boss-crusher"_art, {150, 124}}, hull(0xFFE8B030)},
    {Species::Sapper, {"boss-sapper"_art, {150, 116}}, hull(0xFF30A890)},
    {Species::Astronomer, {"boss-astronomer"_art, {136, 128}}, hull(0xFF8050E0)},
    {Species::Admiral, {"boss-admiral"_art, {190, 104}}, hull(0xFF5070C0)},
    {Species::Queen, {"boss-queen"_art, {220, 136}}, hull(0xFFC850D8)},
    {Species::GreatBoar, {"boss-great-boar"_art, {190, 152}}, fx::sparkle.tinted(0xFFA890FF)},
    {Species::Drone, {"enemy-drone"_art, {28, 28}}, hull(0xFFB4C0DC)},
    {Species::Bomber, {"enemy-bomber"_art, {84, 54}}, hull(0xFFC02848), true},
    {Species::Prism, {"enemy-prism"_art, {54, 54}}, hull(0xFFB080FF)},
    {Species::Comet, {"enemy-comet"_art, {36, 64}}, hull(0xFFC0D0F8)},
    {Species::Balloonist, {"midboss-balloonist"_art, {100, 104}}, hull(0xFFE848B8)},
    {Species::Prospector, {"midboss-prospector"_art, {108, 100}}, stone},
    {Species::Grenadier, {"midboss-grenadier"_art, {108, 104}}, hull(0xFF88A030)},
    {Species::Satellite, {"midboss-satellite"_art, {116, 96}}, hull(0xFF5070E0)},
    {Species::Tug, {"midboss-tug"_art, {104, 104}}, hull(0xFF30C0B0)},
    {Species::Butler, {"midboss-butler"_art, {112, 100}}, hull(0xFFB4C0DC)},
    {Species::Mirror, {"midboss-mirror"_art, {96, 108}}, hull(0xFF90B8FF)},
});

// In the order of their stages.
constexpr auto parts = std::to_array<EnemyLook>({
    {Species::WingGun, {"part-wing-gun"_art, {44, 48}}, hull(0xFFE848B8)},
    {Species::Saw, {"part-saw"_art, {44, 44}}, hull(0xFFB4C0DC), false, 7},
    {Species::Mortar, {"part-mortar"_art, {44, 46}}, hull(0xFF30A890)},
    {Species::Moon, {"part-moon"_art, {44, 44}}, hull(0xFFC0C8F0)},
    {Species::DeckGun, {"part-deck-gun"_art, {46, 48}}, hull(0xFF5070C0)},
    {Species::Handmaid, {"part-handmaid"_art, {48, 50}}, hull(0xFF8C5CB0)},
    {Species::Tusk, {"part-tusk"_art, {44, 56}}, hull(0xFFF4D0A0)},
});
static_assert(enemies.size() + parts.size() == game::campaign::speciesCount);

constexpr auto leftParts = [] {
    std::array<Sprite, parts.size()> sprites{};
    std::ranges::transform(parts, sprites.begin(),
                           [](const EnemyLook& look) { return look.sprite.flipped(); });
    return sprites;
}();

/// Past the end, for a species that is not listed.
std::size_t indexIn(std::span<const EnemyLook> looks, Species species)
{
    return std::ranges::find(looks, species, &EnemyLook::species) - looks.begin();
}

// In the order of the BulletShape enum. What kills is red, orange, pink or violet, and never gold or green.
constexpr auto bullets = std::to_array<BulletLook>({
    {{"bullet-round"_art, {13, 13}}},
    {.sprite = {"bullet-needle"_art, {20, 9}}, .pointed = true},
    {.sprite = {"bullet-saw"_art, {18, 18}}, .spin = 7},
    {.sprite = {"bullet-heavy"_art, {28, 28}}, .spin = 3},
    {{"bullet-grain"_art, {10, 10}}},
    {{"bullet-orb"_art, {36, 36}}},
    {.sprite = {"bullet-tracer"_art, {22, 9}}, .pointed = true},
    {.sprite = {"bullet-shard"_art, {18, 14}}, .pointed = true},
    {{"bullet-spark"_art, {16, 16}}},
    {.sprite = {"bullet-crescent"_art, {16, 18}}, .pointed = true},
    {.sprite = {"bullet-torpedo"_art, {28, 14}}, .pointed = true},
    {.sprite = {"bullet-petal"_art, {17, 12}}, .pointed = true},
    {{"bullet-glint"_art, {16, 16}}},
});
static_assert(bullets.size() == game::campaign::bulletShapeCount);

constexpr Vec2 pickupSize{26, 26};

constexpr WeaponLook weapon(Art pickup, const Sprite& shot, Colour colour)
{
    const Sprite muzzle = fx::muzzle.tinted(colour);
    return {{pickup, pickupSize},
            {shot.scaled(0.85F), shot.scaled(1.05F), shot.scaled(1.25F)},
            {muzzle.scaled(0.75F), muzzle, muzzle.scaled(1.25F)},
            fx::streak.tinted(colour),
            fx::flash.tinted(colour).scaled(0.4F)};
}

// In the order of the Weapon enum.
constexpr std::array weapons{weapon("pickup-spread"_art, {"shot-spread"_art, {12, 36}}, 0xFF3CF08C),
                             weapon("pickup-piercing"_art, {"shot-piercing"_art, {12, 56}}, 0xFF38D8FF),
                             weapon("pickup-homing"_art, {"shot-homing"_art, {14, 34}}, 0xFF5C9CFF)};

// In the order of the Gift enum, from Gift::Shield.
constexpr auto gifts = std::to_array<Sprite>(
    {{"pickup-shield"_art, pickupSize}, {"pickup-bomb"_art, pickupSize}, {"pickup-life"_art, pickupSize}});

} // namespace

const EnemyLook& lookOf(game::campaign::Species species)
{
    const std::size_t index = indexIn(enemies, species);
    return index < enemies.size() ? enemies.at(index) : parts.at(indexIn(parts, species));
}

const BulletLook& lookOf(game::campaign::BulletShape shape)
{
    return bullets.at(static_cast<int>(shape));
}

const WeaponLook& lookOf(game::campaign::Weapon weapon)
{
    return weapons.at(static_cast<int>(weapon));
}

const Sprite& spriteOf(game::campaign::Gift gift)
{
    return gifts.at(static_cast<int>(gift) - static_cast<int>(game::campaign::Gift::Shield));
}

const Sprite& leftPartOf(Species part)
{
    return leftParts.at(indexIn(parts, part));
}

void enlistLooks(Cast& cast, int stage)
{
    enlist(cast, parts.at(stage).sprite, leftParts.at(stage));
    for (const auto& part : parts) {
        enlist(cast, part.debris); // It outlasts its stage.
    }
    for (const EnemyLook& look : enemies) {
        enlist(cast, look.debris);
        if (rigOf(look.species) == nullptr) {
            enlist(cast, look.sprite);
        }
    }
    for (const BulletLook& look : bullets) {
        enlist(cast, look.sprite);
    }
    for (const WeaponLook& look : weapons) {
        enlist(cast, look.pickup, look.shots, look.muzzleFlashes, look.spark, look.impact);
    }
    enlist(cast, gifts);
}

} // namespace ui::campaign
