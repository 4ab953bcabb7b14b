#pragma once

#include <chrono>

namespace app {

/// Turns elapsed time into the screen's frames, and frames into 60 Hz ticks. It counts whole frames,
/// so that a timer which fires a little late does not make motion uneven.
class FrameClock {
public:
    using Duration = std::chrono::duration<double>;

    struct Step {
        int ticks = 0;          ///< To play before drawing.
        float tickFraction = 1; ///< How much of the newest tick to show.
    };

    explicit FrameClock(double framesPerSecond) : m_framesPerSecond(framesPerSecond) {}

    /// `speed` is game time over real time.
    Step advance(Duration elapsed, double speed);
    /// The same when it is the display that asks for a frame. Later frames are counted from its beat.
    Step advanceOnBeat(Duration elapsed, double speed);
    Duration nextFrameDue() const { return Duration((m_frame + 1) / m_framesPerSecond); }
    double framesPerSecond() const { return m_framesPerSecond; }

private:
    Step advanceBy(double frames, double speed);

    double m_framesPerSecond;
    double m_frame = 0;
    double m_ticksAhead = 0; ///< How far the rules are past the picture, from 0 up to 1.
};

} // namespace app
