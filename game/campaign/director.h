#pragma once

#include "game/campaign/world.h"
#include "game/run/result.h"

#include <memory>

namespace game::campaign {

/// Decides the course of a game: it sends the enemies into a World, and says when all is over.
class Director {
public:
    virtual ~Director() = default;
    virtual std::unique_ptr<Director> copy() const = 0;

    /// Acts before each tick of the world.
    virtual void step(World& world) = 0;
    /// Fills in the fields that concern the course of the game.
    virtual void report(const World& world, Status& status) const = 0;
    virtual Outcome outcome() const { return Outcome::Undecided; }
    /// The game is won, and only its last tally is left.
    virtual bool decided() const { return false; }
    /// The stage that follows the present one, or else the present one.
    virtual int nextStage() const = 0;
    virtual void addTo(Checksum& sum) const = 0;
};

} // namespace game::campaign
