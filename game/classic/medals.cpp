#include "game/classic/medals.h"

#include "game/classic/classic.h"

namespace game::classic {

namespace {

Status statusAt(const Moment& now)
{
    return now.game.as<Classic>().status();
}

Vec2 birdAt(const Moment& now)
{
    return now.game.as<Classic>().bird();
}

bool shotWithin(const Moment& now, float distance)
{
    return !now.game.result().over() && std::ranges::any_of(now.events, [&](const Event& event) {
        return event.kind == EventKind::EnemyDestroyed && length(event.at - birdAt(now)) < distance;
    });
}

constexpr auto allMedals = std::to_array<MedalRule>({
    {"medal-classic-300", [](const Moment& now) { return now.game.result().score >= 300; }},
    {"medal-classic-1500", [](const Moment& now) { return now.game.result().score >= 1500; }},
    {"medal-classic-pacifist",
     [](const Moment& now) { return statusAt(now).seconds >= 60 && statusAt(now).kills == 0; }},
    {"medal-classic-sweep",
     [](const Moment& now) { return statusAt(now).seconds < 30 && statusAt(now).kills >= 40; }},
    {"medal-classic-whisker", [](const Moment& now) { return shotWithin(now, 55); }},
    {"medal-classic-high-ground",
     [](const Moment& now) { return now.has(EventKind::EnemyDestroyed) && birdAt(now).y < 120; }},
});

} // namespace

std::span<const MedalRule> medalRules()
{
    return allMedals;
}

} // namespace game::classic
