#include "ui/modes/league/sounds.h"

#include "game/league/options.h"
#include "game/league/ruleset.h"

namespace ui::league {

namespace {

using namespace game::league;

/// A harder hit is louder and a little higher.
SoundCue impact(Sound sound, float fullGain, int force)
{
    const float strength = std::clamp(force, 0, 100) / 100.0F;
    return {sound, fullGain * std::lerp(0.2F, 1.0F, strength), std::lerp(0.85F, 1.1F, strength)};
}

/// What is heard from where it happens.
SoundCue pitchSoundOf(const game::Event& event, const Arena& arena)
{
    using enum game::EventKind;
    switch (event.kind) {
    case Jumped:
        return {"jump"_sound, 0.35F};
    case Flipped:
        return {"flip"_sound, 0.4F};
    case BallHit:
        return impact("kick"_sound, 1.0F, event.amount);
    case PowerHit:
        return {"power-hit"_sound, 0.8F};
    case BallBounced:
        return impact("bounce"_sound, 0.7F, event.amount);
    case PostHit:
        return impact(arena.goalKind == GoalKind::Floor ? "net"_sound : "post"_sound, 0.9F, event.amount);
    case KartsBumped:
        return impact("bump"_sound, 0.8F, event.amount);
    default:
        return {};
    }
}

} // namespace

SoundCue matchSoundOf(const game::Event& event, const game::Setup& setup)
{
    using enum game::EventKind;
    const Arena& arena = tuningOf(setup).arena;
    switch (event.kind) {
    case EngineStarted:
        return {"engine-start"_sound, 1.0F};
    case CountdownBeat:
        return {"countdown"_sound, 0.6F};
    case KickOff:
        return {"whistle"_sound, 0.55F};
    case Saved:
        return {"save"_sound, 0.6F};
    case GoalScored:
        return isTraining(setup) ? SoundCue{"net"_sound, 0.7F} : SoundCue{"goal"_sound, 0.9F};
    case OwnGoal:
    case AttemptFailed:
        return {"crowd-ooh"_sound, 0.5F};
    case MatchPoint:
    case GoldenGoal:
        return {"match-point"_sound, 0.6F};
    case FullTime:
        return {"buzzer"_sound, 0.22F};
    case AttemptPassed:
        return {"pickup"_sound, 0.6F};
    case DrillFinished:
        return static_cast<Grade>(event.amount) == Grade::None ? SoundCue{} : medalChime;
    default:
        return pitchSoundOf(event, arena).from(event.at, arena.field.x);
    }
}

SoundLoops matchLoops(const Status& match)
{
    if (match.phase != Phase::Countdown && match.phase != Phase::Play) {
        return {{{"crowd-loop"_sound, 0.5F, 1.1F}}};
    }
    float speed = 0;
    float flame = 0;
    for (int seat = 0; seat < match.kartCount; ++seat) {
        // The first kart is the one that a lone player drives, so it leads.
        const float nearness = seat == 0 ? 1 : 0.5F;
        speed = std::max(speed, nearness * match.karts.at(seat).speed);
        flame = std::max(flame, match.karts.at(seat).boosting ? 0.45F * nearness : 0);
    }
    const bool tense = std::ranges::any_of(match.teams, &TeamStatus::matchPoint);
    return {{{"crowd-loop"_sound, tense ? 0.34F : 0.25F},
             {"engine-loop"_sound, std::lerp(0.1F, 0.22F, speed), std::lerp(0.8F, 2.0F, speed)},
             {"boost-loop"_sound, flame}}};
}

} // namespace ui::league
