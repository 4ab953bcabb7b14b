#include "game/campaign/tutor.h"

namespace game::campaign {
namespace {

bool canBeObeyed(const World& world, Lesson lesson)
{
    if (lesson == Lesson::SpendMeter) {
        return std::ranges::any_of(world.birds, [](const Bird& bird) { return bird.meter >= 1; });
    }
    return lesson != Lesson::Pickup || !world.pickups.empty();
}

} // namespace

void Tutor::watch(const World& world, Events& events)
{
    if (m_timetable.empty() || world.ceasefire) {
        return;
    }
    ++m_ticks;
    const auto learn = [&](Lesson lesson, bool obeyed) {
        if (obeyed && !m_learnt[static_cast<int>(lesson)]) {
            m_learnt.set(static_cast<int>(lesson));
            events.push_back({.kind = EventKind::LessonLearnt, .subject = static_cast<int>(lesson)});
        }
    };
    for (const Bird& bird : world.birds) {
        learn(Lesson::Move, bird.at != bird.before);
        // The press that skipped the story is still held as play begins, and has taught nothing.
        learn(Lesson::Fire, bird.pressed(InputButton::Fire) ||
                                (bird.input.held(InputButton::Fire) && m_ticks > ticksIn(1)));
        // A pointer is precise already.
        learn(Lesson::Focus, bird.input.held(InputButton::Focus) || bird.input.held(InputButton::Point));
    }
    for (const Event& event : world.events) {
        learn(Lesson::Pickup, event.kind == EventKind::PickupTaken);
        learn(Lesson::Bomb, event.kind == EventKind::BombDropped);
        learn(Lesson::FillMeter, event.kind == EventKind::MeterFilled);
        learn(Lesson::SpendMeter, event.kind == EventKind::MeterSpent);
    }
}

Lesson Tutor::lesson(const World& world) const
{
    const auto due = std::ranges::find_if(m_timetable, [&](const LessonTime& time) {
        return m_ticks >= ticksIn(time.from) && m_ticks < ticksIn(time.until) &&
               !m_learnt[static_cast<int>(time.lesson)] && canBeObeyed(world, time.lesson);
    });
    return due == m_timetable.end() || world.ceasefire ? Lesson::None : due->lesson;
}

} // namespace game::campaign
