#pragma once

#include "game/league/drill.h"
#include "game/run/setup.h"

namespace game::league {

/// What a match's checksum covers. Replays store checksums, so this too is part of the rules.
enum class ChecksumScope : std::uint8_t { MotionAndCounts, Everything };

/// One version of the rules. Once it is released, it never changes.
struct Ruleset {
    std::span<const Tuning> arenas; ///< By ArenaId.
    std::span<const Drill> drills;
    bool freeSeating = false; ///< A seat may have either team and any character.
    ChecksumScope checksumScope = ChecksumScope::Everything;
};

/// Oldest first. Setup::rules counts them from 1.
std::span<const Ruleset> rulesets();

// These need a valid setup.
const Ruleset& rulesetOf(const Setup& setup);
/// Null unless the setup names a drill.
const Drill* drillOf(const Setup& setup);
/// Of the arena that the setup or its drill names.
const Tuning& tuningOf(const Setup& setup);

} // namespace game::league
