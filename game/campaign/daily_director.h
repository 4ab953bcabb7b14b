#pragma once

#include "game/campaign/stages/stage.h"
#include "game/run/result.h"

namespace game::campaign {

/// Runs Daily: waves drawn from the stages, ever faster. It never looks at how the game is going.
class DailyDirector {
public:
    explicit DailyDirector(const Setup& setup);

    void step(World& world);
    /// Fills in the fields that concern the course of the game.
    void report(Status& status) const;
    static Outcome outcome() { return Outcome::Undecided; }
    static bool decided() { return false; }
    int nextStage() const { return m_nextStage; }

private:
    void changeSky(World& world);
    void playWave(World& world);

    Random m_random;
    int m_waitTicks;
    int m_waves = 0;
    int m_gifts = 0;
    int m_stage = 0;
    int m_nextStage = 0;
    int m_cue = 0;
};

} // namespace game::campaign
