#include "game/run/replay.h"

namespace game {

void InputTrack::append(Input input, int ticks)
{
    if (m_stretches.empty() || m_stretches.back().input != input) {
        m_stretches.push_back({input, this->ticks()});
    }
    m_stretches.back().endTick += ticks;
}

Input InputTrack::at(int tick) const
{
    return std::ranges::upper_bound(m_stretches, tick, {}, &Stretch::endTick)->input;
}

Inputs Replay::inputsAt(int tick) const
{
    Inputs inputs;
    for (int seat = 0; seat < maxSeats && tick < tracks[seat].ticks(); ++seat) {
        inputs[seat] = tracks[seat].at(tick);
    }
    return inputs;
}

} // namespace game
