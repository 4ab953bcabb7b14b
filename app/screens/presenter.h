#pragma once

#include "app/parts.h"
#include "game/run/playback.h"
#include "ui/view/effects.h"

namespace app {

/// Shows and sounds one game, live or replayed.
class Presenter {
public:
    struct View {
        float tickFraction = 1;
        bool prompts = true;
        bool calm = false; ///< No flash and no shake, whatever the settings allow.
        const game::Playback* ghost = nullptr;
    };

    Presenter(const Parts& parts, const game::Setup& setup) : m_parts(parts), m_setup(setup) {}

    /// Starts the game's music from its beginning.
    void startMusic(const game::Mode& mode) const;
    /// Answers one tick's events.
    void tick(const game::Events& events, bool audible = true);
    void show(const game::Mode& mode, const View& view);
    /// Drops what is in the air, as after a seek.
    void clearEffects() { m_effects = {}; }

private:
    Parts m_parts;
    game::Setup m_setup;
    ui::Effects m_effects;
    double m_starTravel = 0;
    float m_starStep = 0; ///< In field units a tick.
};

} // namespace app
