#pragma once

// The experiments behind the fairness table. The benchmark runs them at length, and the tests in brief.

#include "game/campaign/autopilot.h"
#include "game/campaign/stage_director.h"
#include "game/run/mode_description.h"
#include "tests/game/campaign/audit.h"
#include "tests/game/inputs.h"

namespace game::campaign {

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard,
                                            Difficulty::Expert};
inline constexpr std::array allWeapons{Weapon::Spread, Weapon::Piercing, Weapon::Homing};
inline constexpr int humanDelayTicks = ticksIn(0.25);
/// A game that lasts this long has stalled.
inline constexpr int endlessTicks = ticksIn(3600);

inline Setup campaignOn(Difficulty difficulty, int seed)
{
    return {.mode = ModeId::Campaign, .difficulty = difficulty, .seed = static_cast<std::uint32_t>(seed)};
}

inline Setup practiceOf(int stage, Difficulty difficulty, int seed)
{
    return {ModeId::Campaign, difficulty, 1, Entry::Practice, stage, static_cast<std::uint32_t>(seed)};
}

inline Setup dailyOf(int seed)
{
    return {.mode = ModeId::Daily, .seed = static_cast<std::uint32_t>(seed)};
}

inline Shooter shooterOf(const Setup& setup)
{
    return startGame(setup).as<Shooter>();
}

/// A game played to its end.
struct Run {
    Shooter game;
    Events events;

    bool won() const { return game.result().outcome == Outcome::PlayerWins; }
    int stagesCleared() const { return countOf(events, EventKind::StageCleared); }
};

template <typename Controls>
Run play(const Setup& setup, Audit& audit, Controls controls)
{
    Run run{shooterOf(setup)};
    while (!run.game.result().over() && run.game.world().tick < endlessTicks) {
        run.game.step(controls(run.game), run.events);
        audit.watch(run.game.world());
    }
    return run;
}

inline Run playByAutopilot(const Setup& setup, int delayTicks, Audit& audit)
{
    Autopilot first(0, delayTicks);
    Autopilot second(1, delayTicks);
    return play(setup, audit, [&](const Shooter& game) {
        return Inputs{first.decide(game.world()), second.decide(game.world())};
    });
}

/// A bird flies to one place on Normal, stays there, and holds fire.
inline Run playSitting(Vec2 place, int seed, Audit& audit)
{
    return play(campaignOn(Difficulty::Normal, seed), audit,
                [place](const Shooter&) { return Inputs{holding(Button::Fire, pointingAt(place))}; });
}

/// A grid over the whole field, with its edges and corners.
inline std::vector<Vec2> sittingPlaces(int columns, int rows)
{
    std::vector<Vec2> places;
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            places.push_back({fieldSize.x * column / (columns - 1), fieldSize.y * row / (rows - 1)});
        }
    }
    return places;
}

/// What was seen in one stage, played by a bird that cannot be hurt.
struct Survey {
    int ticks = 0;
    int bossTicks = 0;
    int enemyTicks = 0; ///< For which the enemies of the waves stood exposed, all added up.
    std::array<int, 3> mostBullets{};
};

/// The bird keeps one weapon at its top level, and never bombs.
template <typename Controls>
Survey survey(const Setup& setup, Weapon weapon, Audit& audit, Controls controls)
{
    World world(rulesetOf(setup.rules).tuning, setup);
    StageDirector director(rulesetOf(setup.rules), setup);
    Survey seen;
    for (; director.outcome() == Outcome::Undecided && seen.ticks < endlessTicks; ++seen.ticks) {
        Bird& bird = world.birds.front();
        bird.weapon = weapon;
        bird.weaponLevel = topWeaponLevel;
        bird.bombs = 0;
        bird.safeTicks = 2;
        director.step(world);
        world.step({controls(world)});
        world.events.clear();
        audit.watch(world);

        Status status;
        director.report(world, status);
        if (status.boss) {
            ++seen.bossTicks;
            int& most = seen.mostBullets.at(status.boss->phase);
            most = std::max(most, static_cast<int>(world.bullets.size()));
        } else {
            seen.enemyTicks += std::ranges::count_if(world.enemies, &Enemy::exposed);
        }
    }
    return seen;
}

inline Survey surveyWith(Weapon weapon, const Setup& setup, Audit& audit)
{
    Autopilot pilot(0, 0);
    return survey(setup, weapon, audit, [&pilot](const World& world) { return pilot.decide(world); });
}

/// The bird never fires.
inline Survey surveyIdle(const Setup& setup, Audit& audit)
{
    return survey(setup, Weapon::Spread, audit, [](const World&) { return Input{}; });
}

/// The bird flies at the newest enemy, which is where bullets, mines and pieces of rock appear.
inline Survey surveyReckless(const Setup& setup, Audit& audit)
{
    return survey(setup, Weapon::Spread, audit, [](const World& world) {
        const Vec2 place = world.enemies.empty() ? Vec2{} : world.enemies.back().at + Vec2{0, 30};
        return holding(Button::Fire, pointingAt(place));
    });
}

/// How each weapon does in one stage on Normal. Less is better.
struct WeaponTrial {
    std::array<double, weaponCount> enemySeconds{};
    std::array<double, weaponCount> bossSeconds{};
};

inline WeaponTrial tryWeapons(int stage, int seeds, Audit& audit)
{
    WeaponTrial trial;
    for (int seed = 1; seed <= seeds; ++seed) {
        for (int weapon = 0; weapon < weaponCount; ++weapon) {
            const Survey seen =
                surveyWith(allWeapons.at(weapon), practiceOf(stage, Difficulty::Normal, seed), audit);
            trial.enemySeconds.at(weapon) += 1.0 * seen.enemyTicks / ticksPerSecond / seeds;
            trial.bossSeconds.at(weapon) += 1.0 * seen.bossTicks / ticksPerSecond / seeds;
        }
    }
    return trial;
}

inline int bestWeapon(const std::array<double, weaponCount>& seconds)
{
    return static_cast<int>(std::ranges::min_element(seconds) - seconds.begin());
}

} // namespace game::campaign
