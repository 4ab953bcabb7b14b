#pragma once

#include "game/run/progress.h"
#include "game/run/ranking.h"
#include "ui/modes/game_picture.h"
#include "ui/modes/help.h"
#include "ui/modes/medal_face.h"
#include "ui/sound/sound_cue.h"

#include <QStringList>

class QWidget;

namespace ui {

class Box;
class EndPage;
class SetupPage;
struct Ending;
struct SetupContext;

/// A name and what goes with it: a line of the score overlay.
struct NamedText {
    QString name;
    QString text;
};

using ScoreBreakdown = std::array<NamedText, 3>;

/// All that shared code knows of how a mode looks, reads and sounds. game::ModeDescription has its rules.
class ModeDescription {
public:
    virtual ~ModeDescription() = default;

    // Words
    virtual QString name() const = 0;
    /// One player's controls: "ARROWS to move, SPACE to shoot".
    virtual QString controlsText(const ControlNames& names, int player) const = 0;
    virtual Help help(const ControlNames& names) const = 0;
    /// What sets a category apart, such as "Hard" and "Two players".
    virtual QStringList traitsOf(const game::Setup& /*setup*/) const { return {}; }
    /// "1250 points", or "Won 5–3".
    virtual QString resultText(const game::RunSummary& run) const;
    /// For the title: the best that has been done with these choices, or nothing.
    virtual QString recordText(const game::Setup& setup, const game::RunSummaries& runs) const;
    virtual ScoreBreakdown breakdown(const game::Mode& game) const = 0;

    // For the lobby
    /// All that the host has chosen.
    virtual QStringList choicesOf(const game::Setup& setup) const { return traitsOf(setup); }
    /// What a person in this seat plays as, such as their side.
    virtual QString seatText(const game::Setup& /*setup*/, int /*seat*/) const { return {}; }
    /// By game::Seat::character.
    virtual QStringList characterNames(const game::Setup& /*setup*/) const { return {}; }

    // Pictures and pages
    virtual Art card() const = 0;
    virtual std::unique_ptr<GamePicture> makePicture(const game::Setup& setup) const = 0;
    /// Makes a Setup page. A mode that starts at once has none.
    using SetupPageMaker = std::unique_ptr<SetupPage> (*)(const SetupContext& context, QWidget* view);
    virtual SetupPageMaker setupPage() const { return nullptr; }
    virtual std::unique_ptr<EndPage> makeEndPage(const Ending& ending, QWidget* view) const = 0;
    /// Whether a touch screen needs a button for game::InputButton::Special.
    virtual bool usesSpecial(const game::Mode& /*game*/) const { return false; }
    virtual MedalFaces medals() const { return {}; }
    /// Adds a column of its own to its statistics. `runs` are those that count, the newest first.
    virtual void addStatistics(Box& /*row*/, std::span<const game::RunSummary* const> /*runs*/,
                               const game::Progress& /*progress*/) const
    {
    }
    /// Whether ESC ends a game. Otherwise it pauses.
    virtual bool escapeEnds() const { return false; }
    /// Whether a pause ends with a countdown.
    virtual bool countsDownToResume() const { return true; }
    /// Whether End Game hands the match to the rival.
    virtual bool endingConcedes(const game::Setup& /*setup*/) const { return false; }

    // Sound
    virtual Track music(const game::Mode& game) const = 0;
    virtual SoundCue soundOf(const game::Event& event, const game::Setup& setup) const = 0;
    /// Asked after each tick, for what no event announces.
    virtual SoundCue soundOfTick(const game::Mode& /*game*/) const { return {}; }
    virtual SoundLoops loops(const game::Mode& /*game*/) const { return {}; }
};

const ModeDescription& presentationOf(game::ModeId mode);

} // namespace ui
