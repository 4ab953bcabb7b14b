#pragma once

#include "ui/modes/mode_description.h"

namespace ui::campaign {

/// What the modes that play by the campaign's rules have in common.
class ShooterDescription : public ModeDescription {
public:
    QString controlsText(const ControlNames& names, int player) const override;
    ScoreBreakdown breakdown(const game::Mode& game) const override;
    std::unique_ptr<GamePicture> makePicture(const game::Setup& setup) const override;
    bool usesSpecial(const game::Mode& game) const override;
    Track music(const game::Mode& game) const override;
    SoundCue soundOf(const game::Event& event, const game::Setup& setup) const override;
    SoundCue soundOfTick(const game::Mode& game) const override;

protected:
    /// For a mode that up to so many can play.
    std::vector<HelpSection> helpSections(const ControlNames& names, int players) const;
};

} // namespace ui::campaign
