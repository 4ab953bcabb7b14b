#pragma once

#include "game/campaign/bosses/boss.h"

namespace game::campaign {

/// Takes a boss from its entrance through its three phases. Its body is an Enemy like any other.
class BossFight {
public:
    BossFight(World& world, const Boss& boss);

    void step(World& world);
    bool entering() const { return m_phase == 0 && m_restTicks > 0; }
    bool won() const { return m_phase == bossPhaseCount; }
    BossStatus status() const;

private:
    void endPhase(World& world, Enemy& body);

    const Boss* m_boss;
    int m_id;
    int m_phaseHealth;
    int m_health; ///< Left in this phase.
    int m_restTicks;
    int m_phase = 0;
};

} // namespace game::campaign
