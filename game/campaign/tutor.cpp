#include "game/campaign/tutor.h"

namespace game::campaign {
namespace {

struct Slot {
    Lesson lesson;
    int fromTick;
    int untilTick;
};

/// Timed to the first waves in stages/night_sky.cpp. Where two overlap, the earlier one goes first.
constexpr auto timetable = std::to_array<Slot>({
    {Lesson::Move, ticksIn(2.5), ticksIn(7)},
    {Lesson::Fire, ticksIn(3.5), ticksIn(14)},
    {Lesson::Pickup, ticksIn(11), ticksIn(20)},
    {Lesson::Focus, ticksIn(19.5), ticksIn(25.5)},
    {Lesson::Bomb, ticksIn(25.5), ticksIn(30)},
});

} // namespace

void Tutor::watch(const World& world, const Inputs& inputs)
{
    if (world.tick >= timetable.back().untilTick) {
        return;
    }
    for (const Bird& bird : world.birds) {
        const Input input = inputs[bird.player];
        learn(Lesson::Move, bird.at != bird.before);
        learn(Lesson::Fire, input.held(Button::Fire));
        // A pointer is precise already.
        learn(Lesson::Focus, input.held(Button::Focus) || input.held(Button::Point));
    }
    for (const Event& event : world.events) {
        learn(Lesson::Pickup, event.kind == EventKind::PickupTaken);
        learn(Lesson::Bomb, event.kind == EventKind::BombDropped);
    }
}

Lesson Tutor::lesson(const World& world) const
{
    const auto* slot = std::ranges::find_if(timetable, [&](const Slot& candidate) {
        return world.tick >= candidate.fromTick && world.tick < candidate.untilTick &&
               !m_learnt[static_cast<int>(candidate.lesson)] &&
               (candidate.lesson != Lesson::Pickup || !world.pickups.empty());
    });
    return slot == timetable.end() ? Lesson::None : slot->lesson;
}

void Tutor::learn(Lesson lesson, bool obeyed)
{
    if (obeyed) {
        m_learnt.set(static_cast<int>(lesson));
    }
}

} // namespace game::campaign
