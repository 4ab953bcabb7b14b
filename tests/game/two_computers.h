#pragma once

#include "game/core/random.h"
#include "game/run/mode_description.h"
#include "game/run/rollback.h"

#include <map>

/// A game between two Rollbacks over a simulated link, with the computer's pilots for people.
namespace two_computers {

struct LinkQuality {
    double roundTripMs = 0;
    double jitterMs = 0; ///< Either way, on each report. It reorders them too.
    float loss = 0;
    float duplicates = 0;
    double guestClock = 1; ///< How fast the guest's clock runs.
};

inline constexpr LinkQuality clear{};
inline constexpr LinkQuality distant{150, 20, 0.05F};
inline constexpr LinkQuality dreadful{300, 60, 0.2F, 0.1F};

struct Computer {
    Computer(const game::Setup& setup, game::SeatSet own) : rollback(setup, own)
    {
        for (int seat = 0; seat < setup.players; ++seat) {
            if (own[seat]) {
                pilots[seat] = game::pilotFor(setup, seat);
            }
        }
    }

    const game::Replay& replay() const { return rollback.session().replay(); }
    bool done() const { return replay().result.over() || rollback.diverged(); }

    game::Rollback rollback;
    std::array<game::Pilot, game::maxSeats> pilots;
    std::multimap<double, game::Report> inbox; ///< By the time of arrival.
    double nextTickMs = 0;
    game::Events events; ///< Of its last step.
    int stalls = 0;      ///< Steps in which it had to wait for the other.
};

class Game {
public:
    Game(const game::Setup& setup, int hostPlayers, const LinkQuality& given)
        : host(setup, ~guestSeats(setup, hostPlayers)), guest(setup, guestSeats(setup, hostPlayers)),
          link(given), m_random(setup.seed, 99)
    {
        guest.nextTickMs = link.roundTripMs / 2;
    }

    /// Steps whichever computer is due, and returns it.
    Computer& step()
    {
        const bool hostsTurn = host.nextTickMs <= guest.nextTickMs;
        Computer& own = hostsTurn ? host : guest;
        const double now = own.nextTickMs;
        for (; !own.inbox.empty() && own.inbox.begin()->first <= now; own.inbox.erase(own.inbox.begin())) {
            own.rollback.receive(own.inbox.begin()->second);
        }

        game::Inputs inputs;
        for (int seat = 0; seat < game::maxSeats; ++seat) {
            inputs[seat] = own.pilots[seat] ? own.pilots[seat](own.rollback.shown()) : game::Input{};
        }
        const int ticksBefore = own.rollback.ticks();
        own.events.clear();
        own.rollback.step(inputs, own.events);
        own.stalls += own.rollback.ticks() == ticksBefore && !own.done() && !own.rollback.ending() ? 1 : 0;

        send(own.rollback.report(), now, hostsTurn ? guest : host);
        own.nextTickMs +=
            1000.0 / game::ticksPerSecond / own.rollback.pace() / (hostsTurn ? 1 : link.guestClock);
        return own;
    }

    bool done() const { return host.done() && guest.done(); }

    /// Plays to the end, which the guest asks for after `mostTicks`. `watch` sees each step.
    void play(int mostTicks, const std::function<void(const Computer&)>& watch = {})
    {
        for (int steps = 0; !done() && steps < 4 * mostTicks + 1000; ++steps) {
            const Computer& stepped = step();
            if (watch) {
                watch(stepped);
            }
            if (guest.rollback.ticks() >= mostTicks) {
                guest.rollback.end();
            }
        }
    }

    Computer host;
    Computer guest;
    LinkQuality link;

private:
    static game::SeatSet guestSeats(const game::Setup& setup, int hostPlayers)
    {
        return (1U << setup.players) - (1U << hostPlayers);
    }

    void send(const game::Report& report, double now, Computer& to)
    {
        for (int copies = m_random.chance(link.duplicates) ? 2 : 1; copies > 0; --copies) {
            if (!m_random.chance(link.loss)) {
                to.inbox.emplace(now + link.roundTripMs / 2 + link.jitterMs * m_random.between(-1, 1),
                                 report);
            }
        }
    }

    game::Random m_random;
};

struct Seating {
    game::Setup setup;
    int hostPlayers = 1;
};

/// Any game that a lobby could start in this mode: its options, people and sides follow from the seed.
inline Seating anySeating(game::ModeId mode, std::uint32_t seed)
{
    game::Random random(seed, 98);
    const game::ModeDescription& description = game::describe(mode);
    while (true) {
        const int hostPlayers = 1 + random.below(2);
        game::Setup setup{.mode = mode,
                          .difficulty = static_cast<game::Difficulty>(random.below(3)),
                          .players = hostPlayers + 1 + random.below(2),
                          .seed = seed};
        for (const game::Option& option : description.options()) {
            game::Setup varied = setup;
            varied.set(option, option.lowest + random.below(option.highest - option.lowest + 1));
            setup =
                std::ranges::any_of(description.lineUps(varied, hostPlayers), game::isValid) ? varied : setup;
        }
        auto setups = description.lineUps(setup, hostPlayers);
        std::erase_if(setups, std::not_fn(game::isValid));
        if (!setups.empty()) {
            return {setups[random.below(static_cast<int>(setups.size()))], hostPlayers};
        }
    }
}

} // namespace two_computers
