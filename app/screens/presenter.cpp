#include "app/screens/presenter.h"

#include "app/audio/audio.h"
#include "game/core/ticks.h"
#include "ui/modes/mode_description.h"
#include "ui/view/screen.h"

namespace app {

void Presenter::begin(const game::Setup& setup, const game::Mode& game)
{
    m_setup = setup;
    forget();
    m_audio.restartMusic(ui::presentationOf(setup.mode).music(game));
}

void Presenter::tick(const game::Mode& game, const game::Events& events, bool audible)
{
    m_picture->follow(game, events);
    m_effects.step(events);
    m_starTravel += m_starStep;
    for (auto event = events.begin(); audible && event != events.end(); ++event) {
        // Ten hits in one tick would add up to one hit ten times as loud.
        if (std::ranges::find(events.begin(), event, event->kind, &game::Event::kind) == event) {
            m_audio.play(ui::presentationOf(m_setup.mode).soundOf(*event));
        }
    }
}

void Presenter::show(const game::Mode& game, const View& view)
{
    ui::Frame frame{.plainBackdrop = m_preferences.highContrast};
    m_picture->draw(frame, game, {m_names, view.tickFraction, view.prompts, view.ghost});
    m_effects.draw(frame, view.tickFraction,
                   {m_preferences.flash && !view.calm, m_preferences.shake && !view.calm});
    m_starStep = game::perTick(frame.scene.starSpeed);
    frame.starTravel = m_starTravel + m_starStep * view.tickFraction;
    m_screen.show(std::move(frame));

    const ui::ModeDescription& mode = ui::presentationOf(m_setup.mode);
    m_audio.playMusic(mode.music(game));
    m_audio.setLoops(mode.loops(game));
}

void Presenter::forget()
{
    m_picture = ui::presentationOf(m_setup.mode).makePicture(m_setup);
    m_effects = {};
    m_starTravel = 0;
}

ui::Scene Presenter::leaveGame()
{
    ui::Scene last = m_screen.frame().scene;
    m_screen.show({.scene = {last.backdrop}, .plainBackdrop = m_preferences.highContrast});
    m_audio.setLoops({});
    return last;
}

void Presenter::showMenu(ui::Art backdrop)
{
    m_picture.reset();
    m_screen.show({{backdrop}});
    m_audio.setLoops({});
    m_audio.playMusic(ui::menuTrack);
}

void Presenter::play(const ui::SoundCue& cue)
{
    m_audio.play(cue);
}

} // namespace app
