#include "app/screens/game_loop.h"

#include "app/platform/platform.h"

#include <QCoreApplication>
#include <QScreen>
#include <QWidget>
#include <QWindow>

namespace app {
namespace {

using namespace std::chrono_literals;

constexpr auto longestStall = 2s;
/// The display may ask this share of a frame before it is due.
constexpr double earliestBeat = 0.5;

} // namespace

GameLoop::GameLoop(const QWidget& view) : m_view(view), m_displayAsks(platform::displayAsksForFrames())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] { wake(Caller::Timer); });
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

bool GameLoop::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest) {
        return false;
    }
    watched->removeEventFilter(this);
    if (isRunning()) {
        // An idle display answers at once, and so does any after a frame that painted nothing.
        const bool early = untilNextFrame().count() * m_clock.framesPerSecond() > earliestBeat;
        if (early) {
            sleepFor(untilNextFrame());
        } else {
            wake(Caller::Display);
        }
    }
    return true; // The widget would repaint the whole window.
}

void GameLoop::wake(Caller caller)
{
    const std::chrono::nanoseconds elapsed(m_elapsed.nsecsElapsed());
    // The steady clock stops while the computer sleeps, so only the system clock reveals a sleep.
    const auto now = std::chrono::system_clock::now();
    if (now - std::exchange(m_lastWake, now) > longestStall) {
        start();
        emit stalled();
        return;
    }
    const FrameClock::Step step = caller == Caller::Display ? m_clock.advanceOnBeat(elapsed, m_speed)
                                                            : m_clock.advance(elapsed, m_speed);
    if (m_clock.framesPerSecond() == refreshRate()) {
        sleepUntilNextFrame();
    } else {
        start();
    }
    emit frameDue(step.ticks, step.tickFraction);
    if (m_displayAsks) {
        askDisplayForNextFrame();
    }
}

void GameLoop::askDisplayForNextFrame()
{
    // The display answers for the last frame that it was given, so this one has to be painted first.
    QCoreApplication::sendPostedEvents(m_view.window(), QEvent::UpdateRequest);
    if (QWindow* window = m_view.window()->windowHandle()) {
        window->installEventFilter(this);
        window->requestUpdate();
    }
}

FrameClock::Duration GameLoop::untilNextFrame() const
{
    return m_clock.nextFrameDue() - std::chrono::nanoseconds(m_elapsed.nsecsElapsed());
}

void GameLoop::sleepUntilNextFrame()
{
    const FrameClock::Duration grace(m_displayAsks ? 1 / m_clock.framesPerSecond() : 0);
    sleepFor(untilNextFrame() + grace);
}

// QTimer counts whole milliseconds, so each wait is worked out anew.
void GameLoop::sleepFor(FrameClock::Duration wait)
{
    m_timer.start(std::max(1ms, std::chrono::round<std::chrono::milliseconds>(wait)));
}

} // namespace app
