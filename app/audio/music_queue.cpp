#include "app/audio/music_queue.h"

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

MusicSample MusicQueue::pop()
{
    if (!m_flowing) {
        return {};
    }
    const MusicSample frame = m_ring[m_first];
    m_first = (m_first + 1) % capacity;
    m_flowing = --m_size > 0;
    return frame;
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
