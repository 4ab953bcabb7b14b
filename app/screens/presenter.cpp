#include "app/screens/presenter.h"

#include "app/audio/audio.h"
#include "ui/modes/mode_description.h"
#include "ui/pages/title_scene.h"
#include "ui/view/play_buttons.h"
#include "ui/view/screen.h"

namespace app {

void Presenter::begin(const game::Setup& setup, const game::Mode& game)
{
    m_setup = setup;
    resetPicture();
    m_audio.restartMusic(ui::presentationOf(setup.mode).music(game));
}

void Presenter::tick(const game::Mode& game, const game::Events& events, bool audible)
{
    m_picture->follow(game, events);
    if (audible) {
        m_audio.play(ui::presentationOf(m_setup.mode).soundOfTick(game));
    }
    for (auto event = events.begin(); audible && event != events.end(); ++event) {
        // Ten hits in one tick would add up to one hit ten times as loud.
        if (std::ranges::find(events.begin(), event, event->kind, &game::Event::kind) == event) {
            m_audio.play(ui::presentationOf(m_setup.mode).soundOf(*event, m_setup));
        }
    }
}

void Presenter::show(const game::Mode& game, const Details& details)
{
    QStringList seatNames;
    std::ranges::transform(details.seatNames, std::back_inserter(seatNames), QString::fromStdString);
    ui::Frame frame = m_screen.recycleFrame();
    frame.plainBackdrop = m_preferences.highContrast;
    m_picture->draw(frame, game,
                    {.names = m_names,
                     .tickFraction = details.tickFraction,
                     .prompts = details.prompts,
                     .ghost = details.ghost,
                     .sideRoom = m_screen.geometry().sideRoom(),
                     .still = m_preferences.reducedMotion,
                     .best = details.best,
                     .progress = details.progress,
                     .ownSeats = details.ownSeats,
                     .seatNames = seatNames});
    if (details.buttons) {
        details.buttons->layOver(frame);
    }
    if (details.calm || !m_preferences.flash) {
        frame.flash = 0;
    }
    if (m_preferences.reducedMotion) {
        frame.scene.camera = {};
    } else if (details.calm || !m_preferences.shake) {
        frame.scene.camera.shake = {};
    }

    const ui::ModeDescription& mode = ui::presentationOf(m_setup.mode);
    m_audio.playMusic(mode.music(game));
    m_audio.setLoops(mode.loops(game));
    m_screen.show(std::move(frame), details.timing);
}

void Presenter::resetPicture()
{
    m_picture = ui::presentationOf(m_setup.mode).makePicture(m_setup);
}

ui::Scene Presenter::leaveGame()
{
    ui::Scene last = m_screen.frame().scene;
    m_screen.show(
        {.scene = {last.field,
                   {.art = last.backdrop.art, .tiled = last.backdrop.tiled, .travel = last.backdrop.travel}},
         .plainBackdrop = m_preferences.highContrast});
    m_audio.setLoops({});
    return last;
}

void Presenter::showMenu()
{
    m_picture.reset();
    m_screen.show(ui::menuFrame());
    m_audio.setLoops({});
    m_audio.playMusic(ui::menuTrack);
}

void Presenter::showBehindMenu(const ui::Frame& frame)
{
    m_screen.show(frame);
}

void Presenter::play(const ui::SoundCue& cue)
{
    m_audio.play(cue);
}

} // namespace app
