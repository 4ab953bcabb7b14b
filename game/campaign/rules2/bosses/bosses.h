#pragma once

#include "game/campaign/boss.h"
#include "game/campaign/rules2/enemies.h"

// Each boss has a part on either side. A part fires one layer of each pattern, and the body makes up for a
// broken one in another way, so it is the player's choice which pattern to face.

namespace game::campaign::rules2 {

inline constexpr double phaseSeconds = 40;

inline std::vector<Vec2> eitherSide(Vec2 right)
{
    return {{-right.x, right.y}, right};
}

inline const Enemy* partOn(World& world, const Enemy& body, float side)
{
    return partOf(world, body, side < 0 ? 0 : 1);
}

inline int brokenParts(World& world, const Enemy& body)
{
    return static_cast<int>(
        std::ranges::count_if(sides, [&](float side) { return partOn(world, body, side) == nullptr; }));
}

/// Calls `act(place, side)` for each part that is still whole.
template <typename Act>
void fromParts(World& world, const Enemy& body, Act act)
{
    for (const float side : sides) {
        if (const Enemy* part = partOn(world, body, side)) {
            act(part->at, side);
        }
    }
}

/// -1 and 1 in turn, each for a period.
inline float alternate(const Enemy& self, double period)
{
    return self.age / ticksIn(period) % 2 == 0 ? -1 : 1;
}

inline EnemyKind bossBody(Species species, float radius, float halfWidth, int health, int points)
{
    return {.species = species,
            .radius = radius,
            .halfWidth = halfWidth,
            .health = health,
            .points = points,
            .speed = 230,
            .role = Role::Boss};
}

inline EnemyKind bossPart(Species species, int health, Behaviour act = nullptr)
{
    return {
        .species = species, .radius = 17, .health = health, .points = 1500, .act = act, .role = Role::Part};
}

/// The third of the four is for Hard and Expert only.
inline std::vector<BossPhase> fourPhases(std::array<std::pair<BossPhaseId, Behaviour>, 4> attacks)
{
    return {{attacks[0].first, attacks[0].second, phaseSeconds},
            {attacks[1].first, attacks[1].second, phaseSeconds, 1, Gift::Weapon},
            {attacks[2].first, attacks[2].second, phaseSeconds, 1, Gift::None, Difficulty::Hard},
            {attacks[3].first, attacks[3].second, phaseSeconds + 5, 1.2F}};
}

Boss baron();
Boss crusher();
Boss sapper();
Boss astronomer();
Boss admiral();
Boss queen();
Boss greatBoar();

// mid_bosses.cpp
Boss balloonist();
Boss prospector();
Boss grenadier();
Boss satellite();
Boss tug();
Boss butler();
Boss mirror();

} // namespace game::campaign::rules2
