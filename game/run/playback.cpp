#include "game/run/playback.h"

namespace game {
namespace {

// Keyframes are copies of the game. A long run spaces them wider, which bounds their memory.
constexpr int closestKeyframeTicks = ticksIn(10);
constexpr int mostKeyframes = 256;

} // namespace

Playback::Playback(Replay replay)
    : m_replay(std::move(replay)), m_mode(m_replay.setup),
      m_ticksPerKeyframe(std::max(closestKeyframeTicks, m_replay.ticks() / mostKeyframes))
{
    applyEnding();
    m_keyframes.push_back(m_mode);
}

void Playback::step(Events& events)
{
    if (atEnd()) {
        return;
    }
    m_mode.step(m_replay.inputsAt(m_tick++), events);
    applyEnding();
    if (m_tick == std::ssize(m_keyframes) * m_ticksPerKeyframe) {
        m_keyframes.push_back(m_mode);
    }
}

void Playback::seek(int tick)
{
    tick = std::clamp(tick, 0, m_replay.ticks());
    const int keyframe = std::min(tick / m_ticksPerKeyframe, static_cast<int>(m_keyframes.size()) - 1);
    if (tick < m_tick || keyframe * m_ticksPerKeyframe > m_tick) {
        m_mode = m_keyframes[keyframe];
        m_tick = keyframe * m_ticksPerKeyframe;
    }
    Events unheard;
    while (m_tick < tick) {
        step(unheard);
        unheard.clear();
    }
}

void Playback::applyEnding()
{
    if (atEnd() && m_replay.endedByPlayer) {
        m_mode.end();
    }
}

} // namespace game
