#include "tests/game/league/drill_solver.h"

#include "game/core/ticks.h"
#include "tests/game/league/series.h"

namespace game::league::trial {
namespace {

constexpr int mostTries = 20'000;
constexpr int shortestHold = ticksIn(0.1);
constexpr int longestHold = ticksIn(0.7);

Input randomKeys(Random& random, Input before)
{
    Input keys = keysToward(random.between(-1, 2), 0.5F);
    keys.hold(InputButton::Jump, random.chance(before.held(InputButton::Jump) ? 0.2F : 0.35F));
    keys.hold(InputButton::Boost, random.chance(0.25F));
    return keys;
}

/// Plays one attempt with random keys, and appends them. Returns whether they passed it.
bool tryAttempt(League& drill, Random& random, std::vector<Input>& played)
{
    const std::int64_t passesBefore = drill.result().score;
    Events events;
    Input keys;
    for (int heldTicks = 0; drill.phase() == Phase::Play; --heldTicks) {
        if (heldTicks == 0) {
            keys = randomKeys(random, keys);
            heldTicks = shortestHold + random.below(random.below(longestHold - shortestHold) + 1);
        }
        played.push_back(keys);
        drill.step({keys}, events);
    }
    return drill.result().score > passesBefore;
}

} // namespace

Setup drillSetup(int drill)
{
    Setup setup = matchIn(ArenaId::Stadium);
    setup.set(drillOption, drill);
    return setup;
}

std::vector<Input> solveDrill(const Setup& setup)
{
    League drill(setup);
    Random random(1);
    std::vector<Input> played;
    for (Events events; !drill.result().over();) {
        if (drill.phase() != Phase::Play) {
            drill.step({played.emplace_back()}, events);
            continue;
        }
        const League start = drill;
        const std::size_t startTick = played.size();
        for (int tries = 1; !tryAttempt(drill, random, played) && tries < mostTries; ++tries) {
            drill = start;
            played.resize(startTick);
        }
    }
    return played;
}

} // namespace game::league::trial
