#include "app/audio/music_queue.h"

#include <algorithm>

namespace app {

void MusicQueue::push(std::span<const MusicSample> frames)
{
    m_frames.insert(m_frames.end(), frames.begin(), frames.end());
    m_frames.erase(m_frames.begin(), m_frames.end() - std::min(size(), capacity));
    m_flowing = !m_paused && (m_flowing || size() >= reserve);
}

void MusicQueue::pop(std::span<MusicSample> frames)
{
    const auto end = m_frames.begin() + (m_flowing ? std::min(size(), frames.size()) : 0);
    std::fill(std::copy(m_frames.begin(), end, frames.begin()), frames.end(), MusicSample());
    m_frames.erase(m_frames.begin(), end);
    m_flowing = m_flowing && size() > 0;
}

void MusicQueue::clear()
{
    m_frames.clear();
    m_flowing = false;
}

void MusicQueue::setPaused(bool paused)
{
    m_paused = paused;
    m_flowing = !paused && size() >= reserve;
}

} // namespace app
