#include "ui/pages/title_motion.h"

#include "ui/view/easing.h"

namespace ui {
namespace {

using namespace std::chrono_literals;

constexpr float slowingSeconds = 1;
constexpr float quickeningSeconds = 0.3F;
constexpr float longestStep = 0.1F;

} // namespace

TitleMotion::TitleMotion()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &TitleMotion::advance);
}

void TitleMotion::runFor(std::chrono::milliseconds duration)
{
    m_secondsLeft = std::max(m_secondsLeft, std::chrono::duration<float>(duration).count());
    if (!m_timer.isActive()) {
        m_sinceLast.start();
        m_timer.start(20ms);
    }
}

void TitleMotion::advance()
{
    const float passed = std::min(longestStep, static_cast<float>(m_sinceLast.restart()) / 1000);
    m_secondsLeft -= passed;
    m_pace =
        std::min(m_pace + passed / quickeningSeconds, easeInOut(progress(m_secondsLeft, 0, slowingSeconds)));
    m_seconds += passed * m_pace;
    if (m_secondsLeft <= 0) {
        stop();
    }
    emit advanced(passed * m_pace);
}

} // namespace ui
