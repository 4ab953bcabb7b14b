#include "app/screens/game_loop.h"

#include <QScreen>
#include <QWidget>

namespace app {
namespace {

using namespace std::chrono_literals;

constexpr auto longestStall = 2s;

} // namespace

GameLoop::GameLoop(const QWidget& view) : m_view(view)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &GameLoop::wake);
}

void GameLoop::start()
{
    m_clock = FrameClock(refreshRate());
    m_elapsed.start();
    m_lastWake = std::chrono::system_clock::now();
    sleepUntilNextFrame();
}

double GameLoop::refreshRate() const
{
    // Virtual screens report rates that no monitor has.
    const double reported = m_view.screen()->refreshRate();
    return reported >= 23 && reported <= 500 ? reported : 60;
}

void GameLoop::wake()
{
    const std::chrono::nanoseconds elapsed(m_elapsed.nsecsElapsed());
    // Only the calendar's clock runs while a computer sleeps.
    const auto now = std::chrono::system_clock::now();
    if (now - std::exchange(m_lastWake, now) > longestStall) {
        start();
        emit stalled();
        return;
    }
    const FrameClock::Step step = m_clock.advance(elapsed, m_speed);
    if (m_clock.framesPerSecond() == refreshRate()) {
        sleepUntilNextFrame();
    } else {
        start();
    }
    emit frameDue(step.ticks, step.tickFraction);
}

void GameLoop::sleepUntilNextFrame()
{
    // QTimer counts whole milliseconds, so each wait is worked out anew.
    const auto wait = m_clock.nextFrameDue() - std::chrono::nanoseconds(m_elapsed.nsecsElapsed());
    m_timer.start(std::max(1ms, std::chrono::round<std::chrono::milliseconds>(wait)));
}

} // namespace app
