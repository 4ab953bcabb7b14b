#pragma once

#include "game/campaign/boss_fight.h"
#include "game/campaign/director.h"
#include "game/campaign/itinerary.h"

namespace game::campaign {

/// Runs a campaign, one leg of its itinerary after another.
class StageDirector : public Director {
public:
    StageDirector(const Ruleset& rules, const Setup& setup);

    std::unique_ptr<Director> copy() const override { return std::make_unique<StageDirector>(*this); }
    void step(World& world) override;
    void report(const World& world, Status& status) const override;
    Outcome outcome() const override { return m_outcome; }
    bool decided() const override { return m_leg + 1 == m_legs.size(); }
    int nextStage() const override { return std::min(leg().stage + 1, m_legs.back().stage); }
    void addTo(Checksum& sum) const override;

private:
    const Leg& leg() const { return m_legs[m_leg]; }
    /// Only before the last.
    const Leg& nextLeg() const { return m_legs.at(m_leg + 1); }
    const Stage& stage() const { return m_rules->stages.at(leg().stage); }

    void beginLeg(World& world);
    void openStage(World& world);
    void sendWave(World& world);
    void closeStage(World& world);

    // These play a tick of the leg, and return whether it is over.
    bool playLeg(World& world);
    bool playWave(World& world);
    bool playStory(World& world);

    const Ruleset* m_rules;
    std::vector<Leg> m_legs;
    std::uint32_t m_seed;
    bool m_practice;
    BossPhaseId m_onlyPhase;

    Random m_random;
    std::size_t m_leg = 0;
    bool m_begun = false;
    int m_ticksLeft = 0;
    int m_nextReinforcementTick = 0;
    std::optional<BossFight> m_fight;
    Outcome m_outcome = Outcome::Undecided;
};

} // namespace game::campaign
