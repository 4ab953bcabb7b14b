#include "app/screens/frame_clock.h"

#include "game/core/ticks.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace app {
namespace {

/// After a stall the rest of the lost time is dropped, so the game never fast-forwards into a death.
constexpr double mostTicksToCatchUp = 4;
/// A timer may fire this share of a frame early.
constexpr double earliness = 0.25;
constexpr double roundingError = 1e-6;

} // namespace

FrameClock::Step FrameClock::advance(Duration elapsed, double speed)
{
    const auto frame = static_cast<std::int64_t>(elapsed.count() * m_framesPerSecond + earliness);
    const double passed =
        (frame - std::exchange(m_frame, frame)) * (game::ticksPerSecond / m_framesPerSecond);
    const double due = std::min(passed, mostTicksToCatchUp) * speed - m_ticksAhead;
    const double ticks = std::ceil(due - roundingError);
    m_ticksAhead = ticks - due;
    return {static_cast<int>(ticks), std::clamp(static_cast<float>(1 - m_ticksAhead), 0.F, 1.F)};
}

} // namespace app
