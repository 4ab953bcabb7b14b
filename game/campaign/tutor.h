#pragma once

#include "game/campaign/world.h"

#include <bitset>
#include <span>

namespace game::campaign {

/// When a lesson may be shown, in seconds of play. Where two overlap, the one listed earlier goes first.
struct LessonTime {
    Lesson lesson = Lesson::None;
    double from = 0;
    double until = 0;
};

/// Chooses the prompt at the start of a campaign. It only watches: the game never waits for it.
class Tutor {
public:
    explicit Tutor(std::span<const LessonTime> timetable) : m_timetable(timetable) {}

    /// Looks at a tick that has just been played.
    void watch(const World& world, Events& events);
    Lesson lesson(const World& world) const;

private:
    std::span<const LessonTime> m_timetable;
    int m_ticks = 0;
    std::bitset<lessonCount> m_learnt; ///< By Lesson.
};

} // namespace game::campaign
