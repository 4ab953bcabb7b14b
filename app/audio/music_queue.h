#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace app {

/// One frame of music, in the form that the player has to send, at Mixer::outputRate.
struct MusicSample {
    float left = 0;
    float right = 0;
};

/// Decoded music on its way to the speaker. Some is kept in hand, in case the decoder is late.
class MusicQueue {
public:
    /// A fifth of a second is gathered before any is given out.
    static constexpr std::size_t reserve = 9'600;
    static constexpr std::size_t capacity = 3 * reserve;

    /// Drops the oldest frames if there is no room.
    void push(std::span<const MusicSample> frames);
    /// Fills `frames`, with silence for as long as it is not flowing.
    void pop(std::span<MusicSample> frames);
    void clear();
    void setPaused(bool paused);
    bool isFlowing() const { return m_flowing; }
    std::size_t size() const { return m_size; }

private:
    std::vector<MusicSample> m_ring;
    std::size_t m_first = 0;
    std::size_t m_size = 0;
    bool m_flowing = false;
    bool m_paused = false;
};

} // namespace app
