#pragma once

#include "game/league/cpu/forecast.h"
#include "game/league/cpu/skill.h"

namespace game::league {

/// Makes rough guesses at plans. Most are poor, which playing them out will show.
class Ideas {
public:
    Ideas(const Forecast& forecast, const Skill& skill, Random& random);

    /// Gets between the ball and its own goal.
    Plan guard() const;
    /// Stays well behind a ball that its partner is playing.
    Plan cover() const;
    /// The same plan, with a jump over whatever is in the way.
    Plan withHop(Plan plan, int withinTicks);
    /// Charges at a point of the ball's path.
    Plan strike();
    /// Gets under the ball, drives off with it, and may flick it at the end.
    Plan dribble();
    /// Charges at the nearest opponent.
    Plan ram() const;
    /// Drives up the wall behind it.
    Plan climb() const;
    Plan variationOf(Plan plan);

private:
    Plan retreatTo(float upfield) const;
    float ballUpfield() const;
    int ticksToMeeting();
    float distanceCovered(int ticks, bool boosted) const;
    bool blocked(const Plan& plan) const;
    void addJumps(Plan& plan, float rise, bool flips);
    void addFlip(Plan& plan, float way);

    const Forecast& m_forecast;
    const Rehearsal& m_start;
    const Tuning& m_tuning;
    const Skill& m_skill;
    Random& m_random;
    float m_forward;
};

} // namespace game::league
