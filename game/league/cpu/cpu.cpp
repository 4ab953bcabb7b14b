#include "game/league/cpu/cpu.h"

#include "game/league/options.h"

namespace game::league {
namespace {

/// A person's character is only a look, so a demo plays that seat with no style.
Skill skillIn(const Setup& setup, int seat)
{
    return skillOf(setup.difficulty, tuningOf(setup).arena.id,
                   seat < setup.players ? Rival::None : static_cast<Rival>(setup.seats[seat].character));
}

std::optional<int> partnerOf(const Setup& setup, int seat)
{
    for (int other = 0; other < kartCountOf(setup); ++other) {
        if (other != seat && setup.seats[other].team == setup.seats[seat].team) {
            return other;
        }
    }
    return std::nullopt;
}

} // namespace

Cpu::Cpu(const Setup& setup, int seat) : Cpu(setup, seat, skillIn(setup, seat))
{
    if (m_partner) {
        m_partner = Driver(m_partner->seat(), skillIn(setup, m_partner->seat()), setup.seed);
    }
}

Cpu::Cpu(const Setup& setup, int seat, const Skill& skill) : m_driver(seat, skill, setup.seed)
{
    const std::optional<int> partner = partnerOf(setup, seat);
    if (!partner || !skill.cooperates) {
        return;
    }
    if (std::min(seat, *partner) >= setup.players) {
        m_partner.emplace(*partner, skill, setup.seed);
    } else if (*partner < seat) {
        m_driver.makeWayFor(*partner);
    }
}

Input Cpu::decide(const League& league)
{
    if (!m_partner) {
        return m_driver.decide(league, std::nullopt);
    }
    // Each CPU also imagines its partner. Both let the lower seat decide first, so that they agree.
    if (m_partner->seat() < m_driver.seat()) {
        m_partner->decide(league, m_driver.intent());
        return m_driver.decide(league, m_partner->intent());
    }
    const Input keys = m_driver.decide(league, m_partner->intent());
    m_partner->decide(league, m_driver.intent());
    return keys;
}

} // namespace game::league
