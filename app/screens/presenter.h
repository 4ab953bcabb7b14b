#pragma once

#include "game/run/setup.h"
#include "ui/modes/game_picture.h"
#include "ui/preferences.h"
#include "ui/sound/sound_cue.h"

namespace ui {
class PlayButtons;
class Screen;
} // namespace ui

namespace app {

class Audio;

/// Shows and sounds one game at a time, live or replayed, and what lies behind the pages in between.
class Presenter {
public:
    struct Details {
        float tickFraction = 1;
        bool prompts = true;
        bool calm = false; ///< No flash and no shake, whatever the settings allow.
        const game::Mode* ghost = nullptr;
        std::int64_t best = 0;
        const game::Progress* progress = nullptr;
        ui::OwnSeats ownSeats;
        std::vector<std::string> seatNames;
        ui::PlayButtons* buttons = nullptr;
        ui::Timing timing = ui::Timing::Soon;
    };

    Presenter(ui::Screen& screen, Audio& audio, const ui::Preferences& preferences,
              const ui::ControlNames& names)
        : m_screen(screen), m_audio(audio), m_preferences(preferences), m_names(names)
    {
    }

    /// Turns to a game, and starts its music from the beginning.
    void begin(const game::Setup& setup, const game::Mode& game);
    /// Passes a tick that has just been played to the picture, and plays its sounds.
    void tick(const game::Mode& game, const game::Events& events, bool audible = true);
    /// Lets ticks pass after the game has ended, and says whether there is more to see.
    bool linger(int ticks) { return m_picture->linger(ticks); }
    void show(const game::Mode& game, const Details& details);
    /// Drops the trails and effects of the ticks so far, as for a seek.
    void resetPicture();

    /// Leaves only the game's backdrop and music, and returns its last picture.
    ui::Scene leaveGame();
    void showMenu();
    void showBehindMenu(const ui::Frame& frame);
    void play(const ui::SoundCue& cue);

private:
    ui::Screen& m_screen;
    Audio& m_audio;
    const ui::Preferences& m_preferences;
    const ui::ControlNames& m_names;
    game::Setup m_setup;
    std::unique_ptr<ui::GamePicture> m_picture;
};

} // namespace app
