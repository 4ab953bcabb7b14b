#include "game/campaign/stage_director.h"

namespace game::campaign {

StageDirector::StageDirector(const Setup& setup)
    : m_seed(setup.seed), m_random(setup.seed), m_practice(setup.entry == Entry::Practice),
      m_stage(setup.firstStage),
      m_lastStage(m_practice ? setup.firstStage : tunings.at(setup.rules - 1).stages - 1)
{
}

void StageDirector::step(World& world)
{
    if (!m_opened) {
        openStage(world);
    }
    if (m_fight) {
        fightBoss(world, *m_fight);
    } else if (--m_waitTicks > 0) {
        return;
    } else if (m_phase == Phase::Tally) {
        leaveStage();
    } else if (m_nextCue < stages.at(m_stage)->cues.size()) {
        playCue(world);
    } else if (world.enemies.empty() && world.arrivals.empty()) {
        m_fight.emplace(world, *stages.at(m_stage)->boss);
        m_phase = Phase::BossWarning;
    }
}

void StageDirector::report(Status& status) const
{
    status.phase = m_phase;
    status.stage = m_stage;
    if (m_fight) {
        status.boss = m_fight->status();
    }
}

void StageDirector::enter(Phase phase, int ticks)
{
    m_phase = phase;
    m_waitTicks = ticks;
}

void StageDirector::openStage(World& world)
{
    m_opened = true;
    m_nextCue = 0;
    // A stream for each stage gives it the same waves in a full run, a retry and practice.
    m_random = Random(m_seed, 1 + m_stage);
    enter(Phase::StageTitle, world.tuning->titleTicks);
    world.score.openStage();
    for (Bird& bird : world.birds) {
        refreshBird(world, bird);
    }
    world.events.push_back({EventKind::StageStarted, fieldSize / 2, m_stage});
}

void StageDirector::playCue(World& world)
{
    const Cue& cue = stages.at(m_stage)->cues[m_nextCue++];
    Squad squad(world, m_random);
    cue.wave(squad);
    squad.deliver(cue.gift);
    enter(Phase::Waves, ticksIn(cue.seconds));
}

void StageDirector::fightBoss(World& world, BossFight& fight)
{
    fight.step(world);
    m_phase = fight.entering() ? Phase::BossWarning : Phase::Boss;
    if (fight.won()) {
        m_fight.reset();
        world.score.closeStage(m_stage);
        world.events.push_back({EventKind::StageCleared, fieldSize / 2, m_stage});
        enter(Phase::Tally, world.tuning->tallyTicks);
    }
}

void StageDirector::leaveStage()
{
    if (m_stage < m_lastStage) {
        ++m_stage;
        m_phase = Phase::StageTitle;
        m_opened = false;
    } else {
        m_outcome = m_practice ? Outcome::FinalScore : Outcome::PlayerWins;
    }
}

} // namespace game::campaign
