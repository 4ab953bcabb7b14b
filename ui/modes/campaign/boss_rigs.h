#pragma once

#include "game/campaign/species.h"
#include "ui/view/sprite.h"

#include <span>

namespace ui::campaign {

/// How a part of a boss moves. It swings both ways by each amount, once in a period.
struct PartMotion {
    Vec2 pivot; ///< From the boss's centre. Also where the part is, for wreckage.
    float degrees = 0;
    Vec2 slide;
    Vec2 pulse;         ///< Of its width and height, as a share.
    float period = 120; ///< In ticks.
    float recoil = 0;   ///< How far it kicks back when the boss fires.
};

/// An element of a boss's drawing.
struct RigPart {
    Sprite sprite;
    PartMotion motion;
    bool head = false; ///< The eyes move with it.
};

/// The same part on the other side.
constexpr RigPart twin(RigPart part)
{
    part.sprite = part.sprite.flipped();
    part.motion.pivot.x *= -1;
    part.motion.slide.x *= -1;
    part.motion.degrees *= -1;
    return part;
}

constexpr RigPart head(const Sprite& boss)
{
    return {boss.only("pig-head"), {.pivot = {0, -14}, .slide = {0, 1.6F}, .period = 70}, true};
}

struct BossRig {
    std::span<const RigPart> parts; ///< From back to front.
    Vec2 face;                      ///< The centre of the head,
    float faceScale = 1;            ///< and its size beside the usual pig's.
    bool eyePatch = false;          ///< Over the left eye.
    std::array<Vec2, 4> scars;      ///< Where holes open as its health falls.
};

/// Null for what is drawn in one piece.
const BossRig* rigOf(game::campaign::Species species);
/// Null for any but a mid-boss.
const BossRig* midBossRigOf(game::campaign::Species species);

/// A boss's head, large enough for a portrait.
struct Likeness {
    Sprite sprite;
    Vec2 centre; ///< Of the head, from the sprite's.
};

const Likeness& likenessOf(game::campaign::Species boss);

} // namespace ui::campaign
