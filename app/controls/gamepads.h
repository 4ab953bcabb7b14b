#pragma once

#include "app/controls/gamepad.h"

#include <QTimer>

#include <optional>

union SDL_Event;

namespace app {

/// The pads that are plugged in, one to a seat. A pad keeps its seat when another goes.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    /// Starts SDL, which is too slow to come before the first frame.
    void start();
    /// Reads what has happened. A timer does it too, at a pace that suits the pages.
    void poll();

    /// Visits the pads that steer a player. A lone player has them all.
    template <typename Visit>
    void forPlayer(int player, int players, Visit visit)
    {
        for (int seat = 0; seat < game::maxPlayers; ++seat) {
            if (m_seats[seat] && seat % players == player) {
                visit(*m_seats[seat]);
            }
        }
    }

signals:
    /// A flick of the stick counts as the d-pad.
    void pressed(SDL_GameControllerButton button);
    /// A pad that was in use is gone.
    void unplugged();

private:
    void handle(const SDL_Event& event);
    void seatNewPads();
    std::optional<Gamepad>* seatOf(SDL_JoystickID id);

    bool m_started = false;
    std::array<std::optional<Gamepad>, game::maxPlayers> m_seats;
    QTimer m_timer;
};

} // namespace app
