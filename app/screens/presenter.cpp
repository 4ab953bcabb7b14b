#include "app/screens/presenter.h"

#include "app/audio/audio.h"
#include "app/controls/controls.h"
#include "app/settings.h"
#include "ui/modes/hud.h"
#include "ui/view/screen.h"

namespace app {
namespace {

constexpr float ghostOpacity = 0.35F;

Track trackFor(const game::classic::Status& /*status*/)
{
    return Track::Battle;
}
Track trackFor(const game::league::Status& /*status*/)
{
    return Track::League;
}

Track trackFor(const game::campaign::Status& status)
{
    using game::campaign::Phase;
    constexpr std::array stageTracks{Track::StageA, Track::StageB, Track::StageC};
    const bool boss =
        status.phase == Phase::BossWarning || status.phase == Phase::Boss || status.phase == Phase::Tally;
    return boss ? Track::Boss : stageTracks[status.stage % stageTracks.size()];
}

Track musicFor(const game::Status& status)
{
    return std::visit([](const auto& details) { return trackFor(details); }, status);
}

void addGhost(game::Scene& scene, const game::Mode& ghost, float tickFraction)
{
    game::Scene haunted;
    ghost.draw(haunted, tickFraction);
    for (game::SceneItem& item : haunted.items) {
        if (auto* figure = std::get_if<game::Figure>(&item); figure && figure->hero) {
            figure->opacity = ghostOpacity;
            scene.add(*figure);
        }
    }
}

} // namespace

void Presenter::startMusic(const game::Mode& mode) const
{
    m_parts.audio.restartMusic(musicFor(mode.status()));
}

void Presenter::tick(const game::Events& events, bool audible)
{
    m_effects.step(events);
    m_starTravel += m_starStep;
    if (audible) {
        m_parts.audio.play(events);
    }
}

void Presenter::show(const game::Mode& mode, const View& view)
{
    const ui::Preferences& preferences = m_parts.settings.preferences();
    const game::Status status = mode.status();
    ui::HudContext context{m_setup, mode.result().score, m_parts.controls.names(), view.prompts};
    ui::Frame frame{.plainBackdrop = preferences.highContrast};

    if (view.ghost) {
        context.ghostLead = context.score - view.ghost->mode().result().score;
        if (!view.ghost->atEnd()) {
            addGhost(frame.scene, view.ghost->mode(), view.tickFraction);
        }
    }
    mode.draw(frame.scene, view.tickFraction);
    m_effects.draw(frame, view.tickFraction,
                   {preferences.flash && !view.calm, preferences.shake && !view.calm});
    frame.hud = std::visit([&](const auto& details) { return ui::hudFor(details, context); }, status);
    m_starStep = game::perTick(frame.scene.starSpeed);
    frame.starTravel = m_starTravel + m_starStep * view.tickFraction;
    m_parts.screen.show(std::move(frame));

    m_parts.audio.playMusic(musicFor(status));
    m_parts.audio.setStadium(std::get_if<game::league::Status>(&status));
}

} // namespace app
