#include "ui/modes/campaign/shooter_description.h"

#include "game/campaign/shooter.h"
#include "ui/modes/campaign/help.h"
#include "ui/modes/campaign/picture.h"
#include "ui/modes/campaign/story_picture.h"
#include "ui/text.h"

namespace ui::campaign {

using game::campaign::Shooter;

QString ShooterDescription::controlsText(const ControlNames& names, int player) const
{
    const auto name = [&](Control control) { return names.name(control, player); };
    return Text::tr("%1 to move, %2 to shoot, %3 to bomb, %4 to slow, %5 to make gold")
        .arg(names.movement(player), name(Control::Fire), name(Control::Bomb), name(Control::Focus),
             name(Control::Special));
}

std::vector<HelpSection> ShooterDescription::helpSections(const ControlNames& names, int players) const
{
    return {
        controlsSection(*this, names,
                        {players,
                         Text::tr("Hold the left button to fly. The right one shoots, the middle one drops "
                                  "a bomb, and the wheel spends the meter."),
                         Text::tr("The bird flies toward your finger. A second finger shoots, a third drops "
                                  "a bomb, and the diamond spends the meter.")}),
        scoringHelp(), birdsHelp(players), pickupsHelp(), enemiesHelp()};
}

ScoreBreakdown ShooterDescription::breakdown(const game::Mode& game) const
{
    const game::campaign::Status status = game.as<Shooter>().status();
    return {{{Text::tr("Kills"), numberText(status.kills)},
             {Text::tr("Near misses"), numberText(status.nearMisses)},
             {Text::tr("Chain"), QStringLiteral("×%1").arg(status.multiplier)}}};
}

std::unique_ptr<GamePicture> ShooterDescription::makePicture(const game::Setup& /*setup*/) const
{
    return std::make_unique<Picture>();
}

bool ShooterDescription::usesSpecial(const game::Mode& game) const
{
    return game.as<Shooter>().world().tuning->meter.has_value();
}

Track ShooterDescription::music(const game::Mode& game) const
{
    using game::campaign::Phase;
    static constexpr std::array stageTunes{"stage-a"_tune, "stage-b"_tune, "stage-c"_tune, "stage-d"_tune,
                                           "stage-e"_tune, "stage-f"_tune, "stage-g"_tune};
    const game::campaign::Status status = game.as<Shooter>().status();
    const bool boss = status.phase == Phase::Tally || (status.boss && status.phase != Phase::MidBoss);
    if (!boss) {
        return {stageTunes.at(status.stage)};
    }
    return {status.stage >= game::campaign::stageCount - 1 ? "last-boss"_tune : "boss"_tune};
}

SoundCue ShooterDescription::soundOf(const game::Event& event, const game::Setup& /*setup*/) const
{
    // In the order of the Weapon enum.
    static constexpr std::array weapons{"spread"_sound, "piercing"_sound, "homing"_sound};
    // In the order of the BombKind enum.
    static constexpr std::array bombs{"bomb"_sound, "bomb-lance"_sound, "bomb-nova"_sound};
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
        return {bombs.at(event.amount), 1.0F};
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
    case SetPieceStarted:
        return {"stage-start"_sound, 0.45F, 1.26F};
    case MidBossArrived:
        return {"siren"_sound, 0.35F, 1.35F};
    case MidBossDestroyed:
        return SoundCue{"big-explosion"_sound, 0.9F}.from(at);
    case BossPhaseCaptured:
        return {"capture"_sound, 0.6F};
    case BossPhaseTimedOut:
        return {"phase-timeout"_sound, 0.22F};
    case BossTimerBeat:
        return {"timer-tick"_sound, 0.45F, 1.3F - 0.06F * event.amount};
    case PartBroken:
        return SoundCue{"part-break"_sound, 0.85F}.from(at);
    case GemCollected:
        return SoundCue{"collect"_sound, 0.12F}.variedFrom(at);
    case MeterFilled:
        return {"meter-full"_sound, 0.6F};
    case MeterSpent:
        return {"meter-spend"_sound, 0.8F};
    case PartnerRevived:
        return SoundCue{"revive"_sound, 0.6F}.from(at);
    default:
        return {};
    }
}

SoundCue ShooterDescription::soundOfTick(const game::Mode& game) const
{
    return voiceOf(game.as<Shooter>());
}

} // namespace ui::campaign
