#include "ui/modes/campaign/sprites.h"

#include <array>

namespace ui::campaign {

const Sprite& spriteOf(game::campaign::Species species)
{
    // In the order of the enum.
    static constexpr auto sprites = std::to_array<Sprite>({
        {"pig"_art, {62, 48}},
        {"enemy-scout"_art, {36, 32}},
        {"enemy-carrier"_art, {44, 36}},
        {"enemy-layer"_art, {60, 40}},
        {"enemy-freighter"_art, {72, 52}},
        {"enemy-escort"_art, {48, 44}},
        {"enemy-turret"_art, {44, 44}},
        {"enemy-rock-large"_art, {64, 64}},
        {"enemy-rock-small"_art, {30, 30}},
        {"enemy-mine"_art, {34, 34}},
        {"gravity-well"_art, {96, 96}},
        {"enemy-pylon"_art, {32, 40}},
        {"enemy-diver"_art, {32, 44}},
        {"enemy-gunner"_art, {48, 44}},
        {"enemy-spinner"_art, {46, 46}},
        {"enemy-sniper"_art, {34, 52}},
        {"boss-admiral"_art, {190, 104}},
        {"boss-astronomer"_art, {136, 128}},
        {"boss-baron"_art, {140, 104}},
        {"boss-crusher"_art, {150, 124}},
        {"boss-queen"_art, {220, 136}},
        {"boss-sapper"_art, {150, 116}},
    });
    // Those of the second rules have stand-ins so far.
    return sprites.at(static_cast<int>(species) % sprites.size());
}

const Sprite& spriteOf(game::campaign::BulletShape shape)
{
    static constexpr auto sprites = std::to_array<Sprite>({
        {"bullet-round"_art, {12, 12}},
        {"bullet-needle"_art, {18, 8}},
        {"bullet-star"_art, {16, 16}},
        {"bullet-heavy"_art, {26, 26}},
    });
    return sprites.at(static_cast<int>(shape) % sprites.size());
}

const Sky& skyOf(int stage)
{
    static constexpr auto skies = std::to_array<Sky>({
        {"backdrop-night"_art, 50},
        {"backdrop-belt"_art, 80},
        {"backdrop-minefield"_art, 45},
        {"backdrop-well"_art, 60},
        {"backdrop-convoy"_art, 100},
        {"backdrop-mothership"_art, 0},
    });
    return skies.at(stage % skies.size());
}

} // namespace ui::campaign
