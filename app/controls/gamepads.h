#pragma once

#include "app/controls/gamepad.h"

#include <QThreadPool>
#include <QTimer>

namespace app {

/// The pads that are plugged in. A pad keeps its number when another goes.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    /// Starts SDL on another thread, since it can take seconds to look over the devices.
    void start();
    bool started() const { return m_started; }
    /// Reads what has happened. A timer does it too, at a pace that suits the pages.
    void poll();

    template <typename Visit>
    void forEach(Visit visit)
    {
        for (std::optional<Gamepad>& pad : m_pads) {
            if (pad) {
                visit(*pad);
            }
        }
    }

signals:
    /// A flick of the stick counts as the d-pad.
    void pressed(ui::Device device, ui::PadButton button);
    /// A pad that was in use is gone.
    void unplugged();

private:
    void handle(const SDL_Event& event);
    void openNewPads();
    std::optional<Gamepad>* find(SDL_JoystickID id);

    QThreadPool m_worker;
    bool m_started = false;
    std::array<std::optional<Gamepad>, ui::maxPads> m_pads;
    QTimer m_timer;
};

} // namespace app
