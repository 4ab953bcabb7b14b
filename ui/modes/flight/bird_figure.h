#pragma once

#include "ui/view/scene.h"

namespace ui {

/// The drawings of one bird.
struct Plumage {
    std::array<Sprite, 3> wingPositions;
    std::array<Sprite, 2> flames;
    Sprite feather;
    float scale; ///< Beside the drawings' own size.
};

constexpr Plumage plumage(std::array<Art, 3> wings, Colour feathers, float scale)
{
    const Vec2 body = Vec2{64, 64} * scale;
    const Vec2 flame = Vec2{16, 28} * scale;
    return {{{{wings[0], body}, {wings[1], body}, {wings[2], body}}},
            {{{"flame-0"_art, flame}, {"flame-1"_art, flame}}},
            {"feather"_art, {12, 12}, feathers},
            scale};
}

constexpr Plumage redPlumage(float scale)
{
    return plumage({"bird-0"_art, "bird-1"_art, "bird-2"_art}, 0xFFF03828, scale);
}

constexpr Plumage bluePlumage(float scale)
{
    return plumage({"wingmate-0"_art, "wingmate-1"_art, "wingmate-2"_art}, 0xFF20B0F0, scale);
}

/// What is remembered of a bird's flight in order to draw it.
struct BirdMotion {
    float bank = 0;   ///< From -1 (hard left) to 1.
    float thrust = 0; ///< From -1 (falling back) to 1.
    float kick = 0;   ///< 1 as it fires, and soon 0 again.
    int tick = 0;     ///< Drives the wings and the flame.

    /// `velocity` is a share of the bird's top speed.
    void step(Vec2 velocity);
};

struct BirdPose {
    Vec2 at;
    BirdMotion motion;
    const Sprite* muzzleFlash = nullptr;
    float opacity = 1;
};

void enlistBird(Cast& cast, const Plumage& plumage);
void drawBird(Drawing& drawing, const Plumage& plumage, const BirdPose& pose);

} // namespace ui
