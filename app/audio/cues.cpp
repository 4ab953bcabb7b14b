#include "app/audio/cues.h"

#include "game/campaign/status.h"

#include <QResource>

#include <algorithm>
#include <cmath>

namespace app {
namespace {

constexpr float widestPan = 0.4F;

/// Points into the program's own image, so a clip takes no memory until it is first played.
Clip clip(const char* name)
{
    const QResource file(QStringLiteral(":/ui/sound/effects/%1.raw").arg(QLatin1String(name)));
    if (!file.isValid() || file.compressionAlgorithm() != QResource::NoCompression) {
        return {};
    }
    return {file.data(), static_cast<std::size_t>(file.size())};
}

/// A harder hit is louder and a little higher.
Cue impact(const char* name, float fullGain, int force)
{
    const float strength = std::clamp(force, 0, 100) / 100.0F;
    return {clip(name), fullGain * std::lerp(0.2F, 1.0F, strength), std::lerp(0.85F, 1.1F, strength)};
}

/// For a sound that repeats quickly: the place picks the pitch, so that a volley does not drone.
Cue varied(const char* name, float gain, game::Vec2 at)
{
    return {clip(name), gain, 1 + 0.06F * std::sin(at.x + at.y)};
}

const char* weaponName(int weapon)
{
    using game::campaign::Weapon;
    switch (static_cast<Weapon>(weapon)) {
    case Weapon::Piercing:
        return "piercing";
    case Weapon::Homing:
        return "homing";
    case Weapon::Spread:
        break;
    }
    return "spread";
}

/// A sound that comes from the event's side of the field.
Cue placed(Cue cue, game::Vec2 at)
{
    cue.pan = widestPan * std::clamp(2 * at.x / game::fieldSize.x - 1, -1.0F, 1.0F);
    return cue;
}

} // namespace

Cue cueFor(const game::Event& event)
{
    using enum game::EventKind;
    const game::Vec2 at = event.at;
    switch (event.kind) {
    case EngineStarted:
        return {clip("engine-start"), 1.0F};
    case ShotFired:
        return placed({clip("shot"), 0.5F}, at);
    case EnemyDestroyed:
        return placed(varied("explosion", 0.7F, at), at);
    case PlayerHit:
        return placed({clip("crash"), 0.9F}, at);
    case CountdownBeat:
        return {clip("countdown"), 0.6F};
    case KickOff:
        return {clip("whistle"), 0.55F};
    case Jumped:
        return placed({clip("jump"), 0.35F}, at);
    case BallHit:
        return placed(impact("kick", 1.0F, event.amount), at);
    case BallBounced:
        return placed(impact("bounce", 0.7F, event.amount), at);
    case KartsBumped:
        return placed(impact("bump", 0.8F, event.amount), at);
    case Saved:
        return {clip("save"), 0.6F};
    case GoalScored:
        return {clip("goal"), 0.9F};
    case WeaponFired:
        return placed(varied(weaponName(event.amount), 0.16F, at), at);
    case EnemyHit:
        return placed(varied("tick", 0.18F, at), at);
    case ShotDeflected:
        return placed(varied("deflect", 0.16F, at), at);
    case EnemyFired:
        return placed(varied("enemy-shot", 0.15F, at), at);
    case AttackAnnounced:
        return placed({clip("charge"), 0.45F}, at);
    case HeavyAttack:
        return placed({clip("heavy"), 0.65F}, at);
    case NearMiss:
        return placed(varied("graze", 0.18F, at), at);
    case PickupTaken:
        return {clip("pickup"), 0.5F};
    case LifeGained:
        return {clip("life"), 0.6F};
    case ShieldBroken:
        return placed({clip("shield"), 0.7F}, at);
    case BombDropped:
        return {clip("bomb"), 1.0F};
    case BossArrived:
        return {clip("siren"), 0.5F};
    case BossPhaseEnded:
        return {clip("crash"), 0.8F, 0.75F};
    case BossDestroyed:
        return {clip("boss-down"), 1.0F};
    case StageStarted:
        return {clip("stage-start"), 0.55F};
    case StageCleared:
        return {clip("stage-clear"), 0.65F};
    }
    return {};
}

Cue cueFor(ui::Feedback feedback)
{
    if (feedback == ui::Feedback::Focus) {
        return {clip("ui-focus"), 0.2F};
    }
    return {clip(feedback == ui::Feedback::Choice ? "ui-choose" : "ui-refuse"), 0.35F};
}

Cue cueFor(Jingle jingle)
{
    return {clip(jingle == Jingle::Win ? "win" : "lose"), 0.8F};
}

Mixer::Loops loopsFor(const game::league::Status& match)
{
    using game::league::Phase;
    static const Clip crowd = clip("crowd-loop");
    static const Clip engine = clip("engine-loop");
    static const Clip boost = clip("boost-loop");

    const auto& [bird, pig] = match.sides;
    const bool driving = match.phase == Phase::Countdown || match.phase == Phase::Play;
    // The bird's kart is the one that a lone player drives, so it leads.
    const float speed = std::clamp(std::max(bird.speed, 0.5F * pig.speed), 0.0F, 1.0F);
    const float flame = bird.boosting ? 0.45F : (pig.boosting ? 0.25F : 0.0F);
    if (!driving) {
        return {{{crowd, 0.5F, 1.1F}}};
    }
    return {{{crowd, 0.25F},
             {engine, std::lerp(0.1F, 0.22F, speed), std::lerp(0.8F, 2.0F, speed)},
             {boost, flame}}};
}

} // namespace app
