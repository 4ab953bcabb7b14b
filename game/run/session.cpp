#include "game/run/session.h"

#include "game/run/mode_description.h"

namespace game {

Session::Session(const Setup& setup, Pilots pilots)
    : m_mode(startGame(setup)), m_replay{.setup = setup}, m_seats(seatCountOf(setup))
{
    if (pilots == Pilots::None) {
        return;
    }
    for (int seat = pilots == Pilots::InAllSeats ? 0 : setup.players; seat < m_seats; ++seat) {
        m_pilots[seat] = pilotFor(setup, seat);
    }
}

Session Session::takeOver(const Replay& replay, int ticks)
{
    Session session(replay.setup);
    Events unheard;
    for (int tick = 0; tick < ticks; ++tick) {
        session.play(replay.inputsAt(tick), unheard);
        unheard.clear();
    }
    return session;
}

std::optional<Session> Session::resume(const Replay& unfinished)
{
    Session session = takeOver(unfinished, unfinished.ticks());
    return session.replay() == unfinished ? std::optional(std::move(session)) : std::nullopt;
}

void Session::step(Inputs inputs, Events& events)
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (m_pilots[seat]) {
            inputs[seat] = m_pilots[seat](m_mode);
        } else if (seat >= m_seats) {
            inputs[seat] = {};
        }
    }
    play(inputs, events);
}

void Session::end(Events& events)
{
    while (m_mode.decided() && !m_replay.result.over() && m_replay.ticks() < maxRunTicks) {
        play({}, events);
    }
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
    for (int seat = 0; seat < m_seats; ++seat) {
        m_replay.tracks[seat].append(inputs[seat]);
    }
    if (m_replay.ticks() % Replay::ticksPerChecksum == 0) {
        m_replay.checksums.push_back(m_mode.checksum());
    }
    m_replay.result = m_mode.result();
}

} // namespace game
