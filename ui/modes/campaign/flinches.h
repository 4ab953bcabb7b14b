#pragma once

#include "game/campaign/world.h"

namespace ui::campaign {

/// Notices which enemies have just lost health.
class Flinches {
public:
    void follow(const game::campaign::World& world);
    /// 1 in the tick of a hit, and soon 0 again.
    float of(const game::campaign::Enemy& enemy) const;

private:
    struct Seen {
        int id;
        int health;
        float flinch;
    };

    std::vector<Seen> m_seen;
};

} // namespace ui::campaign
