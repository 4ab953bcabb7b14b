#include "app/audio/mixer.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <utility>

namespace app {
namespace {

constexpr std::uint64_t oneSample = 65'536;
constexpr float fullScale = 32767;
constexpr float glidePerFrame = 1 / (0.08F * Mixer::outputRate); // From silence to full gain in 80 ms.

std::size_t lengthOf(Clip clip)
{
    return clip.size() / sizeof(qint16);
}

float sampleAt(Clip clip, std::size_t index)
{
    return qFromLittleEndian<qint16>(&clip[index * sizeof(qint16)]); // Resources are not aligned.
}

/// Leaves one clip as it is, and bends a louder sum so that it nears the ceiling and never passes it.
float limited(float sample)
{
    constexpr float knee = Mixer::busGain * fullScale;
    constexpr float room = Mixer::ceiling * fullScale - knee;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * excess / (room + excess), sample);
}

} // namespace

std::size_t Mixer::Voice::samplesLeft() const
{
    return lengthOf(cue.clip) - position / oneSample;
}

bool Mixer::Voice::isAudible() const
{
    return samplesLeft() > 0 && (level > 0 || cue.gain > 0);
}

void Mixer::Voice::addTo(Block& block)
{
    const Clip clip = cue.clip;
    const std::size_t length = lengthOf(clip);
    const std::uint64_t end = length * oneSample;
    const auto step = static_cast<std::uint64_t>(cue.pitch * oneSample * clipRate / outputRate);
    const float toLeft = busGain * std::min(1.0F, 1 - cue.pan);
    const float toRight = busGain * std::min(1.0F, 1 + cue.pan);
    const float reach = glidePerFrame * block.size;
    const float from = std::exchange(level, std::clamp(cue.gain, level - reach, level + reach));
    const float slope = (level - from) / block.size;

    for (int i = 0; i < block.size && position < end; ++i) {
        const std::size_t index = position / oneSample;
        const float here = sampleAt(clip, index);
        const float next = sampleAt(clip, index + 1 < length ? index + 1 : 0);
        const float fraction = static_cast<float>(position % oneSample) / oneSample;
        const float sample = (here + (next - here) * fraction) * (from + slope * i);
        block.left[i] += sample * toLeft;
        block.right[i] += sample * toRight;
        position += step;
        if (position >= end) {
            position = loops ? position % end : end;
        }
    }
}

void Mixer::play(const Cue& cue)
{
    const std::scoped_lock lock(m_mutex);
    voiceFor(cue.clip) = {.cue = cue, .level = cue.gain};
    m_changed.notify_one();
}

void Mixer::playOverPause(const Cue& cue)
{
    const std::scoped_lock lock(m_mutex);
    voiceFor(cue.clip) = {.cue = cue, .level = cue.gain, .ignoresPause = true};
    m_changed.notify_one();
}

Mixer::Voice& Mixer::voiceFor(Clip clip)
{
    const auto playsClip = [clip](const Voice& voice) {
        return voice.cue.clip.data() == clip.data() && voice.samplesLeft() > 0;
    };
    const bool crowded = std::ranges::count_if(m_voices, playsClip) >= maxVoicesPerClip;
    return *std::ranges::min_element(m_voices, {}, [&](const Voice& voice) {
        return std::pair(crowded && !playsClip(voice), voice.samplesLeft());
    });
}

void Mixer::setLoops(const Loops& loops)
{
    const std::scoped_lock lock(m_mutex);
    for (std::size_t i = 0; i < loops.size(); ++i) {
        Voice& voice = m_loops[i];
        if (lengthOf(loops[i].clip) == 0) {
            voice.cue.gain = 0;
        } else if (loops[i].clip.data() == voice.cue.clip.data()) {
            voice.cue = loops[i];
        } else {
            voice = {.cue = loops[i], .loops = true};
        }
    }
    if (hasSound()) {
        m_changed.notify_one();
    }
}

void Mixer::setVolume(float volume)
{
    const std::scoped_lock lock(m_mutex);
    m_volume = std::clamp(volume, 0.0F, 1.0F);
}

void Mixer::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_voices = {};
}

std::size_t Mixer::queueMusic(std::span<const MusicSample> frames)
{
    const std::scoped_lock lock(m_mutex);
    m_music.push(frames);
    m_changed.notify_one();
    return m_music.size();
}

void Mixer::setMusicGain(float gain)
{
    const std::scoped_lock lock(m_mutex);
    m_musicGain = gain;
}

void Mixer::setMusicPaused(bool paused)
{
    const std::scoped_lock lock(m_mutex);
    m_music.setPaused(paused);
    m_changed.notify_one();
}

void Mixer::clearMusic()
{
    const std::scoped_lock lock(m_mutex);
    m_music.clear();
}

void Mixer::setSuspended(bool suspended)
{
    const std::scoped_lock lock(m_mutex);
    m_suspended = suspended;
    m_changed.notify_one();
}

void Mixer::setConnected(bool connected)
{
    const std::scoped_lock lock(m_mutex);
    m_connected = connected;
    m_changed.notify_one();
}

bool Mixer::isSounding() const
{
    const std::scoped_lock lock(m_mutex);
    return hasSound();
}

bool Mixer::isMusicFlowing() const
{
    const std::scoped_lock lock(m_mutex);
    return m_music.isFlowing();
}

bool Mixer::isHeard(const Voice& voice) const
{
    return voice.isAudible() && (!m_suspended || voice.ignoresPause);
}

bool Mixer::hasSound() const
{
    const auto heard = [this](const Voice& voice) { return isHeard(voice); };
    return m_music.isFlowing() || std::ranges::any_of(m_voices, heard) || std::ranges::any_of(m_loops, heard);
}

void Mixer::awaitSound()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return hasSound() || m_silentFrames < trailingFrames || !m_connected; });
}

void Mixer::render(std::span<OutputSample> frames)
{
    const std::scoped_lock lock(m_mutex);
    if (!hasSound()) {
        std::ranges::fill(frames, OutputSample());
        m_silentFrames += frames.size();
        return;
    }
    m_silentFrames = 0;
    for (std::size_t done = 0; done < frames.size(); done += blockFrames) {
        renderBlock(frames.subspan(done, std::min(blockFrames, frames.size() - done)));
    }
}

void Mixer::renderBlock(std::span<OutputSample> frames)
{
    Block block{.size = static_cast<int>(frames.size())};
    for (const std::span<Voice> voices : {std::span<Voice>(m_voices), std::span<Voice>(m_loops)}) {
        for (Voice& voice : voices) {
            if (isHeard(voice)) {
                voice.addTo(block);
            }
        }
    }
    const auto mixed = [this](float effects, float music) {
        const float sum = limited(effects) * m_volume + music * m_musicGain * fullScale;
        return static_cast<std::int16_t>(std::clamp(sum, -fullScale, fullScale));
    };
    std::array<MusicSample, blockFrames> music;
    m_music.pop(std::span(music).first(frames.size()));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        frames[i] = {mixed(block.left[i], music[i].left), mixed(block.right[i], music[i].right)};
    }
}

} // namespace app
