#pragma once

#include "game/campaign/campaign.h"
#include "game/classic/classic.h"
#include "game/league/league.h"
#include "game/status.h"

#include <variant>

namespace game {

/// A game of any mode. It is a plain value: a copy plays on by itself.
class Mode {
public:
    using Rules = std::variant<classic::Classic, league::League, campaign::Campaign>;

    explicit Mode(const Setup& setup);

    /// Plays one tick and appends what happened. Does nothing once the game is over.
    void step(const Inputs& inputs, Events& events);
    /// Ends the game now, at a player's wish.
    void end();
    /// Adds the picture between the last tick (at 0) and the present one (at 1).
    void draw(Scene& scene, float tickFraction) const;
    Result result() const;
    Status status() const;
    std::uint32_t checksum() const;

    const Rules& rules() const { return m_rules; }

private:
    Rules m_rules;
};

} // namespace game
