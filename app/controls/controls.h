#pragma once

#include "app/controls/gamepads.h"
#include "app/controls/keyboard.h"
#include "app/controls/latin_keys.h"
#include "app/controls/missed_repeats.h"
#include "app/controls/pointer.h"
#include "app/controls/seating.h"
#include "game/core/event.h"
#include "ui/control_names.h"

#include <QDeadlineTimer>

class QKeyEvent;

namespace app {

/// Turns the keys, pointer and touches that reach the game view, and the pads, into Inputs and commands.
class Controls : public QObject {
    Q_OBJECT

public:
    Controls(QWidget& view, const ui::KeyBindings& keys, const ui::PadBindings& pad);

    void setBindings(const ui::KeyBindings& keys, const ui::PadBindings& pad);
    /// The device of each player, in order, until it is set again. With none, all devices are dealt out.
    void setSeating(const std::vector<ui::Device>& byPlayer);
    /// For prompts. The reference stays valid, and its value follows the bindings and the devices in use.
    const ui::ControlNames& names() const { return m_names; }

    void startPads() { m_pads.start(); }
    bool padsStarted() const { return m_pads.started(); }
    /// In play the pointer and the pads steer. Otherwise they work the pages and dialogs.
    /// Leaving play also calls forgetPresses().
    void setPlaying(bool playing);
    /// Forgets a held fire or bomb button, which may have just worked a page.
    void forgetPresses();
    void setField(game::Vec2 size) { m_pointer.setField(size); }
    void ignorePadsFor(std::chrono::milliseconds duration) { m_padsIgnored.setRemainingTime(duration); }

    /// What the players have done since the last tick.
    game::Inputs take(int players);
    /// For the button on the screen.
    void tapSpecial() { m_pointer.tapSpecial(); }
    bool padInUse();
    /// Shakes the pads of those whom the events hit.
    void rumble(const game::Events& events);

signals:
    /// One of the actions that no player owns: Score, Leave, Pause or Mute.
    void commanded(ui::Action action);
    void padUnplugged();
    /// Another device is in use, so prompts must be worded anew.
    void namesChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void forgetTaps();
    bool filterAnyWidget(QWidget& widget, const QEvent& event);
    bool filterView(QEvent& event);
    bool offerKey(ui::Key key, QWidget& focus) const;
    void pressKey(const QKeyEvent& event);
    void pressPad(ui::Device device, ui::PadButton button);
    void noteUse(ui::Device device);

    QWidget& m_view;
    ui::ControlNames m_names;
    Seating m_seating;
    Keyboard m_keyboard{m_names.keys};
    LatinKeys m_latinKeys;
    MissedRepeats m_missedRepeats{m_view};
    Pointer m_pointer;
    Gamepads m_pads;
    QDeadlineTimer m_padsIgnored;
    bool m_playing = false;
    bool m_sendingPadKey = false; ///< The key event on its way is a pad's.
};

} // namespace app
