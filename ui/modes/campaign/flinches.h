#pragma once

#include "game/campaign/world.h"

namespace ui::campaign {

/// Notices which enemies have just lost health, and which are gone.
class Flinches {
public:
    struct Seen {
        int id;
        int health;
        float flinch;
        game::campaign::Species species;
        game::Vec2 at;
    };

    /// Those that were there when follow() last looked, and are no more.
    std::vector<Seen> goneFrom(const game::campaign::World& world) const;
    void follow(const game::campaign::World& world);
    /// 1 in the tick of a hit, and soon 0 again.
    float of(const game::campaign::Enemy& enemy) const;

private:
    std::vector<Seen> m_seen;
};

} // namespace ui::campaign
