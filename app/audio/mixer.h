#pragma once

#include "app/audio/music_queue.h"

#include <array>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <span>

namespace app {

/// Mono 16-bit little-endian samples at Mixer::clipRate, in memory that outlives the mixer.
using Clip = std::span<const unsigned char>;

/// A clip and how to play it.
struct Cue {
    Clip clip;
    float gain = 1;
    float pitch = 1; ///< 2 is an octave up, and half as long.
    float pan = 0;   ///< From -1, left only, to 1, right only.
};

/// One frame of the stream that the device plays.
struct OutputSample {
    std::int16_t left = 0;
    std::int16_t right = 0;
};

/// Adds the music and the sounding effects into one stereo stream. Any thread may call any function.
class Mixer {
public:
    static constexpr int clipRate = 24'000;
    static constexpr int outputRate = 48'000;
    static constexpr int maxVoices = 16;
    static constexpr int maxVoicesPerClip = 4;
    static constexpr int loopCount = 3;
    /// The share of full scale that a clip gets at a gain of 1.
    static constexpr float busGain = 0.42F;
    /// No sum of effects passes this share of full scale. The music has the rest.
    static constexpr float ceiling = 0.52F;

    using Loops = std::array<Cue, loopCount>;

    /// Plays a cue once. At a limit on voices it takes over the one that is nearest to its end.
    void play(const Cue& cue);
    /// The same for a sound that is to be heard even while the rest are suspended.
    void playOverPause(const Cue& cue);
    /// Each loop glides to its new gain. One at a gain of 0, or with no clip, fades out.
    void setLoops(const Loops& loops);
    /// Of the effects.
    void setVolume(float volume);
    /// Drops what play() has started.
    void clear();

    /// Returns how many frames are now waiting.
    std::size_t queueMusic(std::span<const MusicSample> frames);
    void setMusicGain(float gain);
    void setMusicPaused(bool paused);
    void clearMusic();

    /// Stops the effects, to go on later from the same place.
    void setSuspended(bool suspended);
    /// Whether a device takes the stream.
    void setConnected(bool connected);

    bool isSounding() const;
    bool isMusicFlowing() const;
    /// Blocks until there is something to render, or no device to render it for.
    void awaitSound();
    void render(std::span<OutputSample> frames);

private:
    static constexpr std::size_t blockFrames = 256;
    /// A sound server holds back a buffer that is only partly full, so this much silence follows a sound.
    static constexpr std::size_t trailingFrames = outputRate / 10;

    /// The sum of the voices over a few milliseconds.
    struct Block {
        int size = 0;
        std::array<float, blockFrames> left{};
        std::array<float, blockFrames> right{};
    };

    struct Voice {
        Cue cue;
        std::uint64_t position = 0; ///< In 65,536ths of a sample of the clip.
        float level = 0;            ///< The gain at present.
        bool loops = false;
        bool ignoresPause = false;

        std::size_t samplesLeft() const;
        bool isAudible() const;
        void addTo(Block& block);
    };

    bool isHeard(const Voice& voice) const;
    bool hasSound() const;
    Voice& voiceFor(Clip clip);
    void renderBlock(std::span<OutputSample> frames);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::array<Voice, maxVoices> m_voices;
    std::array<Voice, loopCount> m_loops;
    MusicQueue m_music;
    std::size_t m_silentFrames = trailingFrames;
    float m_volume = 1;
    float m_musicGain = 1;
    bool m_suspended = false;
    bool m_connected = false;
};

} // namespace app
