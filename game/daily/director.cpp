#include "game/daily/director.h"

namespace game::daily {

using campaign::Phase;
using campaign::World;

namespace {

constexpr std::uint32_t waveStream = 100;

/// A random number below `count` that differs from `last`.
int another(Random& random, int last, int count)
{
    return (last + 1 + random.below(count - 1)) % count;
}

} // namespace

Director::Director(const Ruleset& rules, std::uint32_t seed)
    : m_rules(&rules), m_twist(&rules.twistFor(seed)), m_random(seed, waveStream),
      m_waitTicks(m_twist->tuning.titleTicks)
{
}

void Director::step(World& world)
{
    if (world.tick == 0) {
        changeSky(world);
    }
    if (m_twist->act != nullptr) {
        m_twist->act(world);
    }
    if (m_fight) {
        m_fight->step(world);
        if (m_fight->won()) {
            m_fight.reset();
            m_waitTicks = world.tuning->titleTicks;
            changeSky(world);
        }
        return;
    }
    if (--m_waitTicks <= 0) {
        if (m_wavesUnderSky < m_rules->wavesPerSky) {
            playWave(world);
        } else if (m_rules->bossEndsSky) {
            m_fight.emplace(world, stage().boss,
                            campaign::BossFight::Terms{.entranceTicks = world.tuning->bossWarningTicks});
        } else {
            changeSky(world);
            playWave(world);
        }
    }
    ++m_waveTicks;
}

void Director::report(const World& world, campaign::Status& status) const
{
    status.phase = m_waves == 0 ? Phase::StageTitle : Phase::Waves;
    status.stage = m_stage;
    status.progress = static_cast<float>(m_wavesUnderSky) / m_rules->wavesPerSky;
    status.wave = std::max(1, m_waves);
    if (m_fight) {
        status.phase = m_fight->entering() ? Phase::BossWarning : Phase::Boss;
        status.boss = m_fight->status(world);
    }
}

void Director::addTo(Checksum& sum) const
{
    sum.add(m_twist->id, m_random, m_waitTicks, m_waves, m_wavesUnderSky, m_waveTicks, m_gifts, m_stage,
            m_nextStage, m_cue);
    if (m_fight) {
        m_fight->addTo(sum);
    }
}

void Director::changeSky(World& world)
{
    m_stage = m_nextStage;
    m_nextStage = another(m_random, m_stage, static_cast<int>(m_rules->stages.size()));
    m_wavesUnderSky = 0;
    world.events.push_back({EventKind::StageStarted, fieldSize / 2, m_stage});
}

void Director::playWave(World& world)
{
    const int level = static_cast<int>(Difficulty::Normal) + m_waves / m_rules->wavesPerDifficulty;
    const float progress = m_waves / m_rules->wavesToDoublePace;
    const float pace = 1 + progress * progress;
    world.difficulty = static_cast<Difficulty>(std::min(level, static_cast<int>(Difficulty::Expert)));
    world.haste = std::min(pace, m_rules->mostHaste);

    const int earlier = static_cast<int>(stage().waves.size());
    m_cue = another(m_random, m_cue, earlier + static_cast<int>(stage().laterWaves.size()));
    const campaign::WaveCue& cue =
        m_cue < earlier ? stage().waves[m_cue] : stage().laterWaves[m_cue - earlier];
    campaign::Squad squad(world, m_random);
    cue.wave(squad);

    if (m_waveTicks >= m_gifts * m_rules->giftIntervalTicks) {
        squad.deliver(m_rules->gifts.at(m_gifts++ % m_rules->gifts.size()));
    }
    m_waitTicks = ticksIn(cue.seconds / pace);
    ++m_waves;
    ++m_wavesUnderSky;
}

} // namespace game::daily
