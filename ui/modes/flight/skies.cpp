#include "ui/modes/flight/skies.h"

namespace ui {
namespace {

constexpr Sprite largeCloud{"drift-cloud-0"_art, {240, 120}};
constexpr Sprite smallCloud{"drift-cloud-1"_art, {170, 100}};
constexpr Sprite rock{"drift-rock"_art, {80, 80}};
constexpr Sprite ship{"drift-ship"_art, {44, 130}};
constexpr Sprite wreck{"drift-wreck"_art, {90, 70}};
constexpr Sprite crystal{"drift-crystal"_art, {44, 84}};
constexpr Sprite mirrorShard{"drift-mirror"_art, {60, 100}};
constexpr Sprite gantry{"drift-gantry"_art, {200, 56}};

constexpr std::array<Sprite, 2> clouds(Colour tint)
{
    return {largeCloud.tinted(tint), smallCloud.tinted(tint)};
}

constexpr std::array<Sprite, 2> twoSizes(const Sprite& sprite, Colour tint)
{
    return {sprite.tinted(tint).scaled(0.7F), sprite.tinted(tint).scaled(0.4F).flipped()};
}

constexpr std::array skies{
    Sky{.tile = "sky-night"_art,
        .landmarks = {{{{"landmark-moon"_art, {200, 200}}, 470}, {{"landmark-ocean"_art, {200, 200}}, 170}}},
        .far = twoSizes(smallCloud, 0xFF3C48B0),
        .near = clouds(0xFF6450D0)},
    Sky{.tile = "sky-belt"_art,
        .landmarks = {{{{"landmark-ringed"_art, {275, 187}}, 200},
                       {{"landmark-quarry"_art, {200, 200}}, 470}}},
        .far = twoSizes(rock, 0xFF4C2428),
        .near = clouds(0xFFA85030)},
    Sky{.tile = "sky-minefield"_art,
        .landmarks = {{{{"landmark-eclipse"_art, {220, 220}}, 180},
                       {{"landmark-hulk"_art, {264, 187}}, 440}}},
        .far = twoSizes(wreck, 0xFF2C583C),
        .near = clouds(0xFF448C30)},
    Sky{.tile = "sky-well"_art,
        .landmarks = {{{{"landmark-galaxy"_art, {276, 192}}, 440},
                       {{"landmark-black-hole"_art, {275, 209}}, 220}}},
        .far = twoSizes(crystal, 0xFF48287C),
        .near = clouds(0xFF8830B0)},
    Sky{.tile = "sky-convoy"_art,
        .landmarks = {{{{"landmark-station"_art, {220, 220}}, 460},
                       {{"landmark-ocean"_art, {230, 230}}, 180}}},
        .far = twoSizes(ship, 0xFF1C5474),
        .near = clouds(0xFF1884A0)},
    Sky{.tile = "sky-mothership"_art,
        .speed = 60,
        .landmarks = {{{{"landmark-hatch"_art, {230, 170}}, 320},
                       {{"landmark-reactor"_art, {220, 220}}, 320}}},
        .far = twoSizes(ship, 0xFF54408C),
        .near = {gantry.tinted(0xFF483878), gantry.tinted(0xFF483878).flipped()},
        .ground = true},
    Sky{.tile = "sky-mirrors"_art,
        .speed = 24,
        .landmarks = {{{{"landmark-mirror"_art, {170, 230}}, 460},
                       {{"landmark-constellation"_art, {260, 180}}, 220}}},
        .far = twoSizes(mirrorShard, 0xFF3C5098),
        .near = clouds(0xFF3870C8)},
};

} // namespace

const Sky& skyOf(int stage)
{
    return skies.at(stage);
}

} // namespace ui
