#include "game/classic/classic.h"
#include "ui/modes/classic/final_score_page.h"
#include "ui/modes/classic/medals.h"
#include "ui/modes/classic/picture.h"
#include "ui/modes/mode_description.h"
#include "ui/text.h"

namespace ui::classic {

namespace {

class Description : public ModeDescription {
public:
    QString name() const override { return Text::tr("Classic"); }
    Art card() const override { return "card-classic"_art; }
    MedalFaces medals() const override { return medalFaces(); }

    QString controlsText(const ControlNames& names, int player) const override
    {
        return Text::tr("%1 to move, %2 to shoot")
            .arg(names.movement(player), names.name(Control::Fire, player));
    }

    Help help(const ControlNames& names) const override
    {
        return {Text::tr("Dodge the pigs and shoot them down. You score 1 point a second and 10 for each "
                         "pig. One touch ends the game."),
                {controlsSection(
                     *this, names,
                     {1, Text::tr("Hold the left button to fly toward the pointer. The right button shoots."),
                      Text::tr("The bird flies toward your finger. A second finger shoots.")}),
                 {Text::tr("Enemies"),
                  {{"pig"_art, Text::tr("Astronaut pig"),
                    Text::tr("One rides each asteroid, and a new one comes every half second.")}}}}};
    }

    ScoreBreakdown breakdown(const game::Mode& game) const override
    {
        const game::classic::Status status = game.as<game::classic::Classic>().status();
        return {{{Text::tr("Seconds"), QString::number(status.seconds)},
                 {Text::tr("Asteroids: %1 × %2").arg(status.kills).arg(status.pointsPerKill),
                  QString::number(status.kills * status.pointsPerKill)},
                 {Text::tr("Total"), QString::number(game.result().score)}}};
    }

    std::unique_ptr<GamePicture> makePicture(const game::Setup& /*setup*/) const override
    {
        return std::make_unique<Picture>();
    }

    std::unique_ptr<EndPage> makeEndPage(const Ending& ending, QWidget* view) const override
    {
        return std::make_unique<FinalScorePage>(ending, view);
    }

    bool escapeEnds() const override { return true; }
    bool countsDownToResume() const override { return false; }
    Track music(const game::Mode& /*game*/) const override { return {"battle"_tune}; }

    SoundCue soundOf(const game::Event& event, const game::Setup& /*setup*/) const override
    {
        using enum game::EventKind;
        switch (event.kind) {
        case EngineStarted:
            return {"engine-start"_sound};
        case ShotFired:
            return SoundCue{"shot"_sound, 0.5F}.from(event.at);
        case EnemyDestroyed:
            return SoundCue{"explosion"_sound, 0.7F}.variedFrom(event.at);
        case PlayerHit:
            return SoundCue{"crash"_sound, 0.9F}.from(event.at);
        default:
            return {};
        }
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace ui::classic
