#include "app/screens/frame_clock.h"

#include "game/core/ticks.h"

#include <algorithm>
#include <cmath>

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
    return advanceBy(std::floor(elapsed.count() * m_framesPerSecond - m_frame + earliness), speed);
}

FrameClock::Step FrameClock::advanceOnBeat(Duration elapsed, double speed)
{
    const double frames = elapsed.count() * m_framesPerSecond - m_frame;
    return advanceBy(std::abs(frames - std::round(frames)) <= earliness ? std::round(frames) : frames, speed);
}

FrameClock::Step FrameClock::advanceBy(double frames, double speed)
{
    m_frame += frames;
    const double passed = frames * (game::ticksPerSecond / m_framesPerSecond);
    const double due = std::min(passed, mostTicksToCatchUp) * speed - m_ticksAhead;
    const double ticks = std::ceil(due - roundingError);
    m_ticksAhead = ticks - due;
    return {static_cast<int>(ticks), std::clamp(static_cast<float>(1 - m_ticksAhead), 0.F, 1.F)};
}

} // namespace app
