#pragma once

#include "game/campaign/boss_fight.h"
#include "game/campaign/stages/stage.h"
#include "game/run/result.h"

namespace game::campaign {

/// Runs the campaign: each stage's title, waves, boss and tally.
class StageDirector {
public:
    explicit StageDirector(const Setup& setup);

    void step(World& world);
    /// Fills in the fields that concern the course of the game.
    void report(Status& status) const;
    Outcome outcome() const { return m_outcome; }
    bool decided() const { return m_phase == Phase::Tally && m_stage == m_lastStage; }
    int nextStage() const { return std::min(m_stage + 1, m_lastStage); }

private:
    void enter(Phase phase, int ticks);
    void openStage(World& world);
    void playCue(World& world);
    void fightBoss(World& world, BossFight& fight);
    void leaveStage();

    std::uint32_t m_seed;
    Random m_random;
    bool m_practice;
    int m_stage;
    int m_lastStage;
    Phase m_phase = Phase::StageTitle;
    bool m_opened = false;
    int m_waitTicks = 0;
    std::size_t m_nextCue = 0;
    std::optional<BossFight> m_fight;
    Outcome m_outcome = Outcome::Undecided;
};

} // namespace game::campaign
