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
    if (!isAudible()) {
        return;
    }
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

bool Mixer::isSounding() const
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_voices, &Voice::isAudible) ||
           std::ranges::any_of(m_loops, &Voice::isAudible);
}

void Mixer::render(std::span<Frame> frames)
{
    const std::scoped_lock lock(m_mutex);
    for (std::size_t done = 0; done < frames.size(); done += blockFrames) {
        renderBlock(frames.subspan(done, std::min(blockFrames, frames.size() - done)));
    }
}

void Mixer::renderBlock(std::span<Frame> frames)
{
    Block block{.size = static_cast<int>(frames.size())};
    for (Voice& voice : m_voices) {
        voice.addTo(block);
    }
    for (Voice& loop : m_loops) {
        loop.addTo(block);
    }
    for (std::size_t i = 0; i < frames.size(); ++i) {
        frames[i] = {static_cast<std::int16_t>(limited(block.left[i]) * m_volume),
                     static_cast<std::int16_t>(limited(block.right[i]) * m_volume)};
    }
}

} // namespace app
