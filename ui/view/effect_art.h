#pragma once

#include "ui/view/sprite.h"

/// The drawings that effects are made of. All but the fires are grey, to be tinted.
namespace ui::fx {

inline constexpr Sprite glow{"fx-glow"_art, {32, 32}};
inline constexpr Sprite halo{"fx-halo"_art, {32, 32}};
inline constexpr Sprite flash{"fx-flash"_art, {64, 64}};
inline constexpr Sprite sparkle{"fx-sparkle"_art, {16, 16}};
inline constexpr Sprite streak{"fx-streak"_art, {18, 3.5F}};
inline constexpr Sprite ring{"fx-ring"_art, {96, 96}};
inline constexpr Sprite wave{"fx-wave"_art, {64, 48}};
inline constexpr Sprite muzzle{"fx-muzzle"_art, {24, 32}};
inline constexpr Sprite beam{"fx-beam"_art, {32, 32}};
inline constexpr Sprite shard{"fx-shard"_art, {10, 10}};
inline constexpr Sprite smoke{"fx-smoke"_art, {40, 40}};
inline constexpr Sprite fire{"fx-fire"_art, {48, 48}};
inline constexpr Sprite ember{"fx-ember"_art, {48, 48}};

} // namespace ui::fx
