#pragma once

#include "game/campaign/shooter.h"
#include "game/daily/twist.h"
#include "ui/modes/game_picture.h"

namespace ui::campaign {

/// What the HUD remembers so that it can move. Without it, as after a seek, the HUD is simply at rest.
struct HudMotion {
    static constexpr float longAgo = game::ticksIn(60);

    void follow(const game::campaign::Shooter& game, const game::Events& events);

    float phaseTicks = longAgo;      ///< Since the stage's phase changed.
    float multiplierTicks = longAgo; ///< Since the multiplier rose.
    float lessonTicks = longAgo;
    double scoreLag = 0;  ///< Points that the score has still to count up.
    float routeLag = 0;   ///< How far the mark on the way to the boss is behind.
    float recentHarm = 0; ///< Of the boss's health, which its bar shows draining.
    float topOpacity = 1; ///< Of the HUD along the top of the field, which fades when a bird is under it.
    float bottomOpacity = 1;

private:
    game::campaign::Status m_last;
    std::optional<std::int64_t> m_lastScore;
};

/// All that the HUD and the banners show.
struct Readout {
    const game::campaign::Shooter& game;
    const game::campaign::Status& status;
    const PictureContext& context;
    const HudMotion& motion;
    game::daily::TwistId twist;

    int players() const { return static_cast<int>(game.world().birds.size()); }
    bool endless() const { return status.wave > 0; }
    float phaseTicks() const { return motion.phaseTicks + context.tickFraction; }
    /// How far a line of the tally has counted up, from 0 to 1.
    float counted(int line) const;
    /// As it is shown: it rolls up, and a stage's bonuses come as the tally counts them.
    std::int64_t score() const;
    std::optional<std::int64_t> ghostLead() const;
    /// "Stage 2", or "Wave 14".
    QString place() const;

    /// A player's meter, as the HUD shows it.
    struct Meter {
        float filled;
        bool golden;   ///< It is full, or has just been spent.
        QString label; ///< Its name, or how to spend it.
    };

    /// Nothing, under rules that have none.
    std::optional<Meter> meter(int seat) const;
};

/// The tally waits until the boss's death has been seen.
inline constexpr float tallyStart = game::ticksIn(2.1);
/// Any later line of the tally counts up together with this one.
inline constexpr int lastTallyLine = 4;

} // namespace ui::campaign
