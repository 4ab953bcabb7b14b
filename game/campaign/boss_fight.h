#pragma once

#include "game/campaign/boss.h"

namespace game::campaign {

/// Takes a boss from its entrance through its phases. Its body and parts are enemies like any other.
class BossFight {
public:
    struct Terms {
        int entranceTicks = 0;
        bool midBoss = false;
        BossPhaseId only = BossPhaseId::Unnamed; ///< If it names a phase, the others are left out.
    };

    BossFight(World& world, const Boss& boss, Terms terms);

    void step(World& world);
    /// Cuts the entrance down to `ticks` more.
    void hurry(int ticks) { m_restTicks = std::min(m_restTicks, ticks); }
    bool entering() const { return m_phase == 0 && m_restTicks > 0; }
    bool won() const { return m_phase == std::ssize(m_phases); }
    /// Only until it is won.
    BossStatus status(const World& world) const;
    void addTo(Checksum& sum) const;

private:
    const BossPhase& phase() const { return *m_phases.at(m_phase); }
    int fullHealth() const { return static_cast<int>(m_baseHealth * phase().healthShare); }
    int ticksLeft() const { return ticksIn(phase().seconds) - m_phaseTicks; }
    int captureBonus(const World& world) const;

    void preparePhase(World& world);
    void rest(World& world, Enemy& body);
    void payForPhase(World& world, Vec2 at) const;
    void endPhase(World& world, Vec2 at);

    const Boss* m_boss;
    std::vector<const BossPhase*> m_phases;
    bool m_midBoss;
    int m_id;
    int m_baseHealth;
    int m_restTicks;
    int m_phase = 0;
    int m_health = 0; ///< Left in this phase.
    int m_phaseTicks = 0;
    int m_earlierHitsAndBombs = 0; ///< World::hitsAndBombs as this phase began.
};

} // namespace game::campaign
