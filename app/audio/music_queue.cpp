#include "app/audio/music_queue.h"

#include <algorithm>

namespace app {

void MusicQueue::push(std::span<const MusicSample> frames)
{
    m_ring.resize(capacity);
    for (const MusicSample& frame : frames) {
        m_ring[(m_first + m_size) % capacity] = frame;
        if (m_size < capacity) {
            ++m_size;
        } else {
            m_first = (m_first + 1) % capacity;
        }
    }
    m_flowing = !m_paused && (m_flowing || m_size >= reserve);
}

void MusicQueue::pop(std::span<MusicSample> frames)
{
    while (m_flowing && !frames.empty()) {
        const std::size_t count = std::min({frames.size(), m_size, capacity - m_first});
        std::copy_n(&m_ring[m_first], count, frames.begin());
        frames = frames.subspan(count);
        m_first = (m_first + count) % capacity;
        m_size -= count;
        m_flowing = m_size > 0;
    }
    std::ranges::fill(frames, MusicSample());
}

void MusicQueue::clear()
{
    m_size = 0;
    m_flowing = false;
}

void MusicQueue::setPaused(bool paused)
{
    m_paused = paused;
    m_flowing = !paused && m_size >= reserve;
}

} // namespace app
