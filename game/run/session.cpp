#include "game/run/session.h"

namespace game {

Session::Session(const Setup& setup, Seating seating) : m_mode(setup), m_replay{.setup = setup}
{
    const int seats = setup.mode == ModeId::League ? maxPlayers : setup.players;
    for (int seat = seating == Seating::Demo ? 0 : setup.players; seat < seats; ++seat) {
        m_pilots[seat] = pilotFor(setup, seat);
    }
}

Session::Session(const Replay& unfinished) : Session(unfinished.setup)
{
    Events unheard;
    for (int tick = 0; tick < unfinished.ticks(); ++tick) {
        play(unfinished.inputsAt(tick), unheard);
        unheard.clear();
    }
}

void Session::step(Inputs inputs, Events& events)
{
    for (int seat = 0; seat < maxPlayers; ++seat) {
        if (m_pilots[seat]) {
            inputs[seat] = m_pilots[seat](m_mode);
        } else if (seat >= m_replay.setup.players) {
            inputs[seat] = {};
        }
    }
    play(inputs, events);
}

void Session::end()
{
    if (!m_replay.result.over()) {
        m_mode.end();
        m_replay.endedByPlayer = true;
        m_replay.result = m_mode.result();
    }
}

void Session::play(const Inputs& inputs, Events& events)
{
    if (m_replay.result.over()) {
        return;
    }
    m_mode.step(inputs, events);
    for (int seat = 0; seat < maxPlayers; ++seat) {
        m_replay.tracks[seat].append(inputs[seat]);
    }
    if (m_replay.ticks() % Replay::ticksPerChecksum == 0) {
        m_replay.checksums.push_back(m_mode.checksum());
    }
    m_replay.result = m_mode.result();
}

} // namespace game
