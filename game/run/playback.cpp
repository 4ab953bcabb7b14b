#include "game/run/playback.h"

#include "game/run/mode_description.h"

namespace game {
namespace {

// Keyframes are copies of the game. A long run spaces them wider, which bounds their memory.
constexpr int closestKeyframeTicks = ticksIn(10);
constexpr int mostKeyframes = 256;

using Fault = Verification::Fault;

} // namespace

Playback::Playback(Replay replay)
    : m_replay(std::move(replay)), m_mode(startGame(m_replay.setup)),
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
    if (m_mode.result().over()) {
        noteFault(Fault::GoesOnAfterEnd, m_tick);
    }
    m_mode.step(m_replay.inputsAt(m_tick++), events);
    if (m_tick % Replay::ticksPerChecksum == 0) {
        const std::size_t index = m_tick / Replay::ticksPerChecksum - 1;
        if (index >= m_replay.checksums.size() || m_replay.checksums[index] != m_mode.checksum()) {
            noteFault(Fault::Checksum, m_tick - Replay::ticksPerChecksum);
        }
    }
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

Verification Playback::verification() const
{
    return {m_mode.result(), m_fault, differs() ? m_faultTick : m_tick};
}

void Playback::applyEnding()
{
    if (!atEnd()) {
        return;
    }
    if (m_replay.endedByPlayer && m_mode.result().over()) {
        noteFault(Fault::GoesOnAfterEnd, m_tick);
    } else if (m_replay.endedByPlayer) {
        m_mode.end();
    }
    if (m_mode.result() != m_replay.result) {
        noteFault(Fault::Result, m_tick - m_tick % Replay::ticksPerChecksum);
    }
}

void Playback::noteFault(Fault fault, int tick)
{
    if (!differs()) {
        m_fault = fault;
        m_faultTick = tick;
    }
}

Verification verify(Replay replay)
{
    Playback playback(std::move(replay));
    playback.seek(playback.replay().ticks());
    return playback.verification();
}

} // namespace game
