#include "ui/modes/campaign/shooter_description.h"

#include "game/campaign/shooter.h"
#include "ui/modes/campaign/help.h"
#include "ui/modes/campaign/picture.h"
#include "ui/text.h"

namespace ui::campaign {

using game::campaign::Shooter;

QString ShooterDescription::controlsText(const ControlNames& names, int player) const
{
    const auto name = [&](Control control) { return names.name(control, player); };
    return Text::tr("%1 to move, %2 to shoot, %3 bomb, %4 slow")
        .arg(names.movement(player), name(Control::Fire), name(Control::Bomb), name(Control::Focus));
}

Help ShooterDescription::help(const ControlNames& names) const
{
    return {
        Text::tr("Only the dot at the bird's centre can be hit. Quick kills build a chain that "
                 "multiplies your points, and near misses score too. A bomb clears every shot."),
        {controlsSection(
             *this, names,
             {2,
              Text::tr("Hold the left button to fly. The right one shoots, and the middle one drops a bomb."),
              Text::tr(
                  "The bird flies toward your finger. A second finger shoots, and a third drops a bomb.")}),
         pickupsHelp(), enemiesHelp()}};
}

ScoreBreakdown ShooterDescription::breakdown(const game::Mode& game) const
{
    const game::campaign::Status status = game.as<Shooter>().status();
    return {{{Text::tr("Enemies"), QString::number(status.kills)},
             {Text::tr("Near misses"), QString::number(status.nearMisses)},
             {Text::tr("Chain"), QStringLiteral("×%1").arg(status.multiplier)}}};
}

std::unique_ptr<GamePicture> ShooterDescription::makePicture(const game::Setup& /*setup*/) const
{
    return std::make_unique<Picture>();
}

Track ShooterDescription::music(const game::Mode& game) const
{
    using game::campaign::Phase;
    static constexpr std::array stageTunes{"stage-a"_tune, "stage-b"_tune, "stage-c"_tune};
    const game::campaign::Status status = game.as<Shooter>().status();
    const bool boss =
        status.phase == Phase::BossWarning || status.phase == Phase::Boss || status.phase == Phase::Tally;
    return {boss ? "boss"_tune : stageTunes[status.stage % stageTunes.size()]};
}

SoundCue ShooterDescription::soundOf(const game::Event& event, const game::Setup& /*setup*/) const
{
    // In the order of the Weapon enum.
    static constexpr std::array weapons{"spread"_sound, "piercing"_sound, "homing"_sound};
    using enum game::EventKind;
    const game::Vec2 at = event.at;
    switch (event.kind) {
    case EngineStarted:
        return {"engine-start"_sound, 1.0F};
    case EnemyDestroyed:
        return SoundCue{"explosion"_sound, 0.7F}.variedFrom(at);
    case PlayerHit:
        return SoundCue{"crash"_sound, 0.9F}.from(at);
    case WeaponFired:
        return SoundCue{weapons.at(event.amount), 0.16F}.variedFrom(at);
    case EnemyHit:
        return SoundCue{"tick"_sound, 0.18F}.variedFrom(at);
    case ShotDeflected:
        return SoundCue{"deflect"_sound, 0.16F}.variedFrom(at);
    case EnemyFired:
        return SoundCue{"enemy-shot"_sound, 0.15F}.variedFrom(at);
    case AttackAnnounced:
        return SoundCue{"charge"_sound, 0.45F}.from(at);
    case HeavyAttack:
        return SoundCue{"heavy"_sound, 0.65F}.from(at);
    case NearMiss:
        return SoundCue{"graze"_sound, 0.18F}.variedFrom(at);
    case PickupTaken:
        return {"pickup"_sound, 0.5F};
    case LifeGained:
        return {"life"_sound, 0.6F};
    case ShieldBroken:
        return SoundCue{"shield"_sound, 0.7F}.from(at);
    case BombDropped:
        return {"bomb"_sound, 1.0F};
    case BossArrived:
        return {"siren"_sound, 0.5F};
    case BossPhaseEnded:
        return {"crash"_sound, 0.8F, 0.75F};
    case BossDestroyed:
        return {"boss-down"_sound, 1.0F};
    case StageStarted:
        return {"stage-start"_sound, 0.55F};
    case StageCleared:
        return {"stage-clear"_sound, 0.65F};
    default:
        return {};
    }
}

} // namespace ui::campaign
