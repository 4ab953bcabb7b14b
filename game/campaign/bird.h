#pragma once

#include "game/campaign/hazard.h"
#include "game/campaign/status.h"
#include "game/campaign/tuning.h"
#include "game/run/setup.h"

namespace game::campaign {

struct World;

struct Bird : PlayerStatus {
    int player = 0;
    Vec2 at;
    Vec2 before;           ///< A tick ago.
    float recentSpeed = 0; ///< Smoothed over a few ticks.

    int reloadTicks = 0;
    int ownReloadTicks = 0; ///< Of the bird's own gun, as against the weapon.
    int safeTicks = 0;      ///< Of invulnerability left.
    int revivals = 0;
    bool focused = false;
    Input input;
    Input earlierInput; ///< A tick ago.
    Hazard lastHazard;

    bool flying() const { return lives > 0; }
    bool pressed(InputButton button) const { return input.held(button) && !earlierInput.held(button); }
};

/// Whether each player has a kind of bird that these rules know, and the seats are otherwise as usual.
bool allowsSeats(const Tuning& tuning, const Setup& setup);

/// A bird at its starting place, armed for the point at which the game starts.
Bird newBird(const Tuning& tuning, const Setup& setup, int player);

/// Where a bird would be a tick after it was at `from`.
Vec2 nextPlace(const World& world, const Bird& bird, Vec2 from, Input input);

/// Moves, fires, bombs and spends the meter.
void flyBird(World& world, Bird& bird, Input input);

/// Lets a fallen bird sink to where its partner can reach it, and come back once the partner stays near.
void awaitRevival(World& world, Bird& bird);

/// Brings a fallen partner back, and hands out what the difficulty grants at each stage.
void refreshBird(const World& world, Bird& bird);

} // namespace game::campaign
