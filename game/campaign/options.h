#pragma once

#include "game/campaign/status.h"
#include "game/run/mode_description.h"
#include "game/run/setup.h"

// The choices in a campaign's Setup. Replay files store them by key and number.

namespace game::campaign {

enum class Route : std::uint8_t {
    Stages,
    BossRush, ///< The campaign's bosses, one after another.
    Extra,    ///< The seventh stage.
};
/// Any but the usual one needs Entry::Full.
inline constexpr Option routeOption{.key = "route", .highest = 2, .sinceRules = 2};

/// At 0 there are no pauses for the story. Practice and retries have none in any case.
inline constexpr Option storyOption{.key = "story", .usual = 1, .highest = 1, .sinceRules = 2};

// These need Entry::Practice, and concern the stage Setup::firstStage.

enum class Target : std::uint8_t { Stage, MidBoss, Boss };
inline constexpr Option targetOption{.key = "target", .highest = 2, .sinceRules = 2};
/// With Target::Boss, the BossPhaseId of the one phase to fight. At 0 they all come.
inline constexpr Option phaseOption{.key = "phase", .highest = bossPhaseIdCount - 1, .sinceRules = 2};
inline constexpr Option livesOption{.key = "lives", .usual = 3, .lowest = 1, .highest = 6, .sinceRules = 2};
inline constexpr Option weaponOption{.key = "weapon", .highest = weaponCount - 1, .sinceRules = 2};
/// At 0 it is the level that a bird would have by then.
inline constexpr Option weaponLevelOption{.key = "weapon-level", .highest = topWeaponLevel, .sinceRules = 2};

inline constexpr std::array shooterFlags{
    Flag{"bird", birdKindCount, [](Setup& setup, int bird) { setup.seats[0].character = bird; }}};

inline Route routeOf(const Setup& setup)
{
    return static_cast<Route>(setup.get(routeOption));
}
inline Target targetOf(const Setup& setup)
{
    return static_cast<Target>(setup.get(targetOption));
}
inline BossPhaseId phaseOf(const Setup& setup)
{
    return static_cast<BossPhaseId>(setup.get(phaseOption));
}

} // namespace game::campaign
