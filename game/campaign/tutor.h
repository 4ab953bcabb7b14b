#pragma once

#include "game/campaign/world.h"

#include <bitset>

namespace game::campaign {

/// Chooses the prompt for the first half minute. It only watches: the game never waits for it.
class Tutor {
public:
    /// Looks at a tick that has just been played.
    void watch(const World& world, const Inputs& inputs);
    Lesson lesson(const World& world) const;

private:
    void learn(Lesson lesson, bool obeyed);

    std::bitset<8> m_learnt; ///< By Lesson.
};

} // namespace game::campaign
