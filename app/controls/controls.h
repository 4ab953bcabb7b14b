#pragma once

#include "app/controls/gamepads.h"
#include "app/controls/keyboard.h"
#include "app/controls/missed_repeats.h"
#include "app/controls/pointer.h"
#include "game/core/event.h"

#include <QDeadlineTimer>

class QKeyEvent;

namespace app {

/// Turns the keys, pointer and touches that reach the game view, and the pads, into Inputs and commands.
class Controls : public QObject {
    Q_OBJECT

public:
    /// `keys` may change at any time.
    Controls(QWidget& view, const ui::KeyBindings& keys);

    void startPads() { m_pads.start(); }
    /// In play the pointer and the pads steer. Otherwise they work the pages and dialogs.
    void setPlaying(bool playing);
    void ignorePadsFor(std::chrono::milliseconds duration) { m_padsIgnored.setRemainingTime(duration); }

    /// What the players have done since the last tick.
    game::Inputs take(int players);
    bool padInUse();
    /// Shakes the pads of those whom the events hit.
    void rumble(const game::Events& events, int players);

signals:
    /// One of the actions that no player owns: Score, Leave, Pause or Mute.
    void commanded(ui::Action action);
    void padUnplugged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pressKey(const QKeyEvent& event);
    void pressPad(SDL_GameControllerButton button);

    QWidget& m_view;
    const ui::KeyBindings& m_keys;
    Keyboard m_keyboard;
    MissedRepeats m_missedRepeats{m_view};
    Pointer m_pointer;
    Gamepads m_pads;
    QDeadlineTimer m_padsIgnored;
    bool m_playing = false;
};

} // namespace app
