#pragma once

#include "ui/modes/campaign/boss_rigs.h"
#include "ui/view/scene.h"

namespace ui::campaign {

enum class Expression : std::uint8_t { Smug, Furious, Wincing, Beaten };

/// How a boss looks in one frame.
struct BossPose {
    Vec2 at;
    float time = 0; ///< In ticks. It drives the parts.
    Expression expression = Expression::Smug;
    float damage = 0; ///< From 0 to 1.
    float recoil = 0; ///< From 1 as it fires, back to 0.
    float brighten = 0;
    float brokenFor = 0; ///< The ticks since it blew apart, if it has.
};

/// For so long after it blows apart, its pieces can be seen.
inline constexpr float wreckageTicks = 60;

void enlistBoss(Cast& cast, const BossRig& rig);
void drawBoss(Drawing& drawing, const BossRig& rig, const BossPose& pose);
/// How many of a rig's scars show.
std::size_t scarsAt(float damage);

} // namespace ui::campaign
