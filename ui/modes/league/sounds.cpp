#include "ui/modes/league/sounds.h"

namespace ui::league {

namespace {

/// A harder hit is louder and a little higher.
SoundCue impact(Sound sound, float fullGain, int force)
{
    const float strength = std::clamp(force, 0, 100) / 100.0F;
    return {sound, fullGain * std::lerp(0.2F, 1.0F, strength), std::lerp(0.85F, 1.1F, strength)};
}

} // namespace

SoundCue matchSoundOf(const game::Event& event)
{
    using enum game::EventKind;
    const game::Vec2 at = event.at;
    switch (event.kind) {
    case EngineStarted:
        return {"engine-start"_sound, 1.0F};
    case CountdownBeat:
        return {"countdown"_sound, 0.6F};
    case KickOff:
        return {"whistle"_sound, 0.55F};
    case Jumped:
        return SoundCue{"jump"_sound, 0.35F}.from(at);
    case BallHit:
        return impact("kick"_sound, 1.0F, event.amount).from(at);
    case BallBounced:
        return impact("bounce"_sound, 0.7F, event.amount).from(at);
    case KartsBumped:
        return impact("bump"_sound, 0.8F, event.amount).from(at);
    case Saved:
        return {"save"_sound, 0.6F};
    case GoalScored:
        return {"goal"_sound, 0.9F};
    default:
        return {};
    }
}

SoundLoops stadiumLoops(const game::league::Status& match)
{
    using game::league::Phase;
    const auto& bird = match.karts[0];
    const auto& pig = match.karts[1];
    const bool driving = match.phase == Phase::Countdown || match.phase == Phase::Play;
    // The bird's kart is the one that a lone player drives, so it leads.
    const float speed = std::clamp(std::max(bird.speed, 0.5F * pig.speed), 0.0F, 1.0F);
    const float flame = bird.boosting ? 0.45F : (pig.boosting ? 0.25F : 0.0F);
    if (!driving) {
        return {{{"crowd-loop"_sound, 0.5F, 1.1F}}};
    }
    return {{{"crowd-loop"_sound, 0.25F},
             {"engine-loop"_sound, std::lerp(0.1F, 0.22F, speed), std::lerp(0.8F, 2.0F, speed)},
             {"boost-loop"_sound, flame}}};
}

} // namespace ui::league
