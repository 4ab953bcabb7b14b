#pragma once

#include "app/screens/frame_clock.h"

#include <QElapsedTimer>
#include <QTimer>

class QWidget;

namespace app {

/// Calls for a frame at the refresh rate of the screen that a view is on.
class GameLoop : public QObject {
    Q_OBJECT

public:
    explicit GameLoop(const QWidget& view);

    void start();
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }
    void setSpeed(double speed) { m_speed = speed; }

signals:
    void frameDue(int ticks, float tickFraction);
    /// The process was held up for so long that the player has surely let go. No tick was played for it.
    void stalled();

private:
    double refreshRate() const;
    void wake();
    void sleepUntilNextFrame();

    const QWidget& m_view;
    QTimer m_timer;
    QElapsedTimer m_elapsed;
    std::chrono::system_clock::time_point m_lastWake;
    FrameClock m_clock{1};
    double m_speed = 1;
};

} // namespace app
