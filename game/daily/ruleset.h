#pragma once

#include "game/campaign/ruleset.h"
#include "game/daily/twist.h"

namespace game::daily {

struct Twist {
    TwistId id = TwistId::None;
    campaign::Tuning tuning;
    void (*act)(campaign::World& world) = nullptr; ///< Before each tick, if the tuning cannot say it all.
};

/// All that decides a daily run, in one version of the rules. A released one never changes.
struct Ruleset {
    std::span<const campaign::Stage> stages; ///< Their skies, waves and bosses are drawn at random.
    std::vector<Twist> twists;               ///< The seed picks one.
    std::vector<campaign::Gift> gifts;       ///< In turn.
    int giftIntervalTicks = 0;
    int wavesPerSky = 0;
    bool bossEndsSky = false;

    int wavesPerDifficulty = 0;
    float wavesToDoublePace = 0; ///< The pace grows with the square of the count, so every run ends.
    float mostHaste = 1;         ///< Bullets speed up with the pace, but no further than this.

    /// Seeds are dates, so the twists take turns.
    const Twist& twistFor(std::uint32_t seed) const { return twists.at(seed % twists.size()); }
};

// Each is built when it is first asked for.
const Ruleset& rules1();

const Ruleset& rules2();

inline constexpr std::array rulesets{rules1, rules2};

/// Versions count from 1.
inline const Ruleset& rulesetOf(int version)
{
    return rulesets.at(version - 1)();
}

inline TwistId twistOf(const Setup& setup)
{
    return rulesetOf(setup.rules).twistFor(setup.seed).id;
}

} // namespace game::daily
