#pragma once

#include "game/campaign/bullet.h"
#include "game/campaign/shapes.h"

namespace game::campaign {

/// A heavy attack. Its shape, a line or a circle, is shown as a warning first. Then it burns, or fires a
/// volley, or does neither because it only marks the path of an enemy's charge.
struct Strike {
    static constexpr float acrossField = 800;

    Vec2 at;
    float degrees = downward;
    float reach = acrossField; ///< The length of the line. At 0 the shape is a circle.
    float radius = 0;
    int burnTicks = 0; ///< Left.
    float spin = 0;    ///< Degrees a tick.
    int owner = 0;     ///< The id of an enemy that it moves with and ends with, if any.
    int damage = 0;    ///< To the enemies in it, as it goes off.
    Volley volley{.count = 0};
    bool mine = false; ///< A mine lies at its centre until it goes off.

    Vec2 velocity;
    int warningTicks = 0; ///< Left.

    bool burning() const { return warningTicks == 0 && burnTicks > 0; }
    Vec2 span() const { return direction(degrees) * reach; }
    Vec2 nearestTo(Vec2 point) const { return nearestOnLine(at, span(), point); }
};

/// For how long a strike is announced at the present difficulty.
int warningTicks(const World& world);
/// Starts the warning, unless the strike would come from out of sight.
void announce(World& world, Strike strike);
/// A strike whose source leaves plain sight is called off.
void moveStrikes(World& world);

} // namespace game::campaign
