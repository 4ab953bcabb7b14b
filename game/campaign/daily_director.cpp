#include "game/campaign/daily_director.h"

namespace game::campaign {
namespace {

constexpr std::uint32_t waveStream = 100;
constexpr std::array gifts{Gift::Weapon, Gift::Weapon, Gift::Shield, Gift::Weapon, Gift::Bomb};

/// Any number below `count` but `last`.
int another(Random& random, int last, int count)
{
    return (last + 1 + random.below(count - 1)) % count;
}

} // namespace

DailyDirector::DailyDirector(const Setup& setup)
    : m_random(setup.seed, waveStream), m_waitTicks(tunings.at(setup.rules - 1).titleTicks)
{
}

void DailyDirector::step(World& world)
{
    if (world.tick == 0) {
        changeSky(world);
    }
    if (--m_waitTicks > 0) {
        return;
    }
    if (m_waves > 0 && m_waves % world.tuning->wavesPerSky == 0) {
        changeSky(world);
    }
    playWave(world);
}

void DailyDirector::report(Status& status) const
{
    status.phase = m_waves == 0 ? Phase::StageTitle : Phase::Waves;
    status.stage = m_stage;
    status.wave = std::max(1, m_waves);
}

void DailyDirector::changeSky(World& world)
{
    m_stage = m_nextStage;
    m_nextStage = another(m_random, m_stage, world.tuning->stages);
    world.events.push_back({EventKind::StageStarted, fieldSize / 2, m_stage});
}

void DailyDirector::playWave(World& world)
{
    const Tuning& tuning = *world.tuning;
    const int level = static_cast<int>(Difficulty::Normal) + m_waves / tuning.wavesPerDifficulty;
    const float progress = m_waves / tuning.wavesToDoublePace;
    const float pace = 1 + progress * progress;
    world.difficulty = static_cast<Difficulty>(std::min(level, static_cast<int>(Difficulty::Expert)));
    world.haste = std::min(pace, tuning.mostHaste);

    const std::span<const Cue> cues = stages.at(m_stage)->cues;
    m_cue = another(m_random, m_cue, static_cast<int>(cues.size()));
    Squad squad(world, m_random);
    cues[m_cue].wave(squad);
    if (world.tick >= m_gifts * tuning.giftIntervalTicks) {
        squad.deliver(gifts.at(m_gifts++ % gifts.size()));
    }
    m_waitTicks = ticksIn(cues[m_cue].seconds / pace);
    ++m_waves;
}

} // namespace game::campaign
