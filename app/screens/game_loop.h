#pragma once

#include "app/screens/frame_clock.h"

#include <QElapsedTimer>
#include <QTimer>

class QWidget;

namespace app {

/// Calls for a frame at the refresh rate of the screen that a view is on. Where the display says when it
/// wants a frame, that sets the beat, and the timer only stands in for a late one.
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

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Caller : std::uint8_t { Timer, Display };

    double refreshRate() const;
    void wake(Caller caller);
    void askDisplayForNextFrame();
    FrameClock::Duration untilNextFrame() const;
    void sleepUntilNextFrame();
    void sleepFor(FrameClock::Duration wait);

    const QWidget& m_view;
    QTimer m_timer;
    QElapsedTimer m_elapsed;
    std::chrono::system_clock::time_point m_lastWake;
    FrameClock m_clock{1};
    bool m_displayAsks = false;
    double m_speed = 1;
};

} // namespace app
