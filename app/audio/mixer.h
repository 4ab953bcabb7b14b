#pragma once

#include <array>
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

/// Adds the sounding effects into one stereo stream. Any thread may call any function.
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

    struct Frame {
        std::int16_t left = 0;
        std::int16_t right = 0;
    };
    using Loops = std::array<Cue, loopCount>;

    /// Plays a cue once. At a limit on voices it takes over the one that is nearest to its end.
    void play(const Cue& cue);
    /// Each loop glides to its new gain. One at a gain of 0, or with no clip, fades out.
    void setLoops(const Loops& loops);
    void setVolume(float volume);
    /// Drops what play() has started.
    void clear();

    bool isSounding() const;
    void render(std::span<Frame> frames);

private:
    static constexpr std::size_t blockFrames = 256;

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

        std::size_t samplesLeft() const;
        bool isAudible() const;
        void addTo(Block& block);
    };

    Voice& voiceFor(Clip clip);
    void renderBlock(std::span<Frame> frames);

    mutable std::mutex m_mutex;
    std::array<Voice, maxVoices> m_voices;
    std::array<Voice, loopCount> m_loops;
    float m_volume = 1;
};

} // namespace app
