#pragma once

// The experiments behind the fairness tables. The benchmark runs them at length, and the tests in brief.

#include "game/campaign/autopilot.h"
#include "game/campaign/options.h"
#include "game/campaign/ruleset.h"
#include "game/run/mode_description.h"
#include "tests/game/campaign/audit.h"
#include "tests/game/inputs.h"

namespace game::campaign {

inline constexpr std::array allWeapons{Weapon::Spread, Weapon::Piercing, Weapon::Homing};
inline constexpr std::array allBirds{BirdKind::Cardinal, BirdKind::Swift, BirdKind::Owl};
inline constexpr int latestRules = rulesets.size();
inline constexpr int humanDelayTicks = ticksIn(0.25);
/// A game that lasts this long has stalled.
inline constexpr int endlessTicks = ticksIn(3600);

/// So that a series of seeds uses every bird.
inline BirdKind birdFor(int seed)
{
    return allBirds.at(seed % birdKindCount);
}

/// With no story.
inline Setup campaignOn(Difficulty difficulty, int seed, BirdKind bird = BirdKind::Cardinal)
{
    Setup setup{ModeId::Campaign, difficulty, 1, Entry::Full, 0, static_cast<std::uint32_t>(seed),
                latestRules};
    setup.seats[0].character = static_cast<int>(bird);
    setup.set(storyOption, 0);
    return setup;
}

inline Setup practiceOf(int stage, Setup setup, Target target = Target::Stage)
{
    setup.entry = Entry::Practice;
    setup.firstStage = stage;
    setup.set(targetOption, static_cast<int>(target));
    return setup;
}

inline Setup dailyOf(int seed, BirdKind bird = BirdKind::Cardinal)
{
    Setup setup{.mode = ModeId::Daily, .seed = static_cast<std::uint32_t>(seed)};
    setup.seats[0].character = static_cast<int>(bird);
    return setup;
}

/// The practice of each phase that a level has, the mid-bosses' included.
inline std::vector<std::pair<BossPhaseId, Setup>> phasePractices(const Setup& base)
{
    std::vector<std::pair<BossPhaseId, Setup>> practices;
    const std::vector<Stage>& stages = rulesetOf(base.rules).stages;
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        if (const std::optional<Boss>& midBoss = stages[stage].midBoss) {
            practices.emplace_back(midBoss->phases.front().id, practiceOf(stage, base, Target::MidBoss));
        }
        for (const BossPhase& phase : stages[stage].boss.phases) {
            if (base.difficulty >= phase.easiest) {
                practices.emplace_back(phase.id, practiceOf(stage, base, Target::Boss));
                practices.back().second.set(phaseOption, static_cast<int>(phase.id));
            }
        }
    }
    return practices;
}

inline Shooter shooterOf(const Setup& setup)
{
    return startGame(setup).as<Shooter>();
}

/// A game played to its end.
struct Run {
    Shooter game;
    int bossTicks = 0;
    int mostBullets = 0;
    int ticksAfterLessons = 0;
    int thinTicks = 0; ///< Of those, with fewer than five threats on screen. Titles and tallies count too.

    bool won() const { return game.result().outcome == Outcome::PlayerWins; }
    int stagesCleared() const { return game.logbook().bossesBeaten; }

    void watch()
    {
        constexpr int lessonTicks = ticksIn(30);
        const World& world = game.world();
        bossTicks += game.status().phase == Phase::Boss ? 1 : 0;
        mostBullets = std::max(mostBullets, static_cast<int>(world.bullets.size()));
        if (world.tick > lessonTicks) {
            const auto inSight =
                std::ranges::count_if(world.enemies, [](const Enemy& enemy) { return inField(enemy.at); });
            ++ticksAfterLessons;
            thinTicks += inSight + std::ssize(world.bullets) + std::ssize(world.strikes) < 5 ? 1 : 0;
        }
    }
};

/// `controls` answers a World with Inputs. An experiment may also meddle with it there.
template <typename Controls>
Run play(const Setup& setup, Audit& audit, Controls controls)
{
    Run run{shooterOf(setup)};
    for (Events events; !run.game.result().over() && run.game.world().tick < endlessTicks; events.clear()) {
        run.game.step(controls(run.game.world()), events);
        audit.watch(run.game.world());
        run.watch();
    }
    return run;
}

inline Run playByAutopilot(const Setup& setup, int delayTicks, Audit& audit,
                           Autopilot::Style style = Autopilot::Style::Careful)
{
    Autopilot first(0, delayTicks, style);
    Autopilot second(1, delayTicks, style);
    return play(setup, audit, [&](const World& world) {
        return Inputs{first.decide(world), second.decide(world)};
    });
}

/// A bird flies to one place on Normal, stays there, and holds fire.
inline Run playSitting(Vec2 place, int seed, BirdKind bird, Audit& audit)
{
    return play(campaignOn(Difficulty::Normal, seed, bird), audit,
                [place](const World&) { return Inputs{holding(InputButton::Fire, pointingAt(place))}; });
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

/// The bird cannot be hurt, keeps one weapon at its top level, and has neither bombs nor meter.
template <typename Controls>
Run survey(const Setup& setup, Weapon weapon, Audit& audit, Controls controls)
{
    return play(setup, audit, [&](World& world) {
        Bird& bird = world.birds.front();
        bird.weapon = weapon;
        bird.weaponLevel = topWeaponLevel;
        bird.bombs = 0;
        bird.meter = 0;
        bird.safeTicks = 2;
        return Inputs{controls(world)};
    });
}

/// The bird never fires.
inline Run surveyIdle(const Setup& setup, Audit& audit)
{
    return survey(setup, Weapon::Spread, audit, [](const World&) { return Input{}; });
}

/// The bird flies at the newest enemy, which is where bullets, mines and pieces of rock appear.
inline Run surveyReckless(const Setup& setup, Audit& audit)
{
    return survey(setup, Weapon::Spread, audit, [](const World& world) {
        const Vec2 place = world.enemies.empty() ? Vec2{} : world.enemies.back().at + Vec2{0, 30};
        return holding(InputButton::Fire, pointingAt(place));
    });
}

/// Whether the autopilot with no delay captures a practised phase without the meter, in so many attempts.
inline bool canCapture(Setup practice, int attempts, Audit& audit)
{
    for (practice.seed = 1; static_cast<int>(practice.seed) <= attempts; ++practice.seed) {
        Autopilot pilot(0, 0, practice.seed % 2 == 0 ? Autopilot::Style::Greedy : Autopilot::Style::Careful);
        const Run run = play(practice, audit, [&pilot](World& world) {
            Bird& bird = world.birds.front();
            bird.lives = 1;
            bird.bombs = 0;
            bird.meter = 0;
            return Inputs{pilot.decide(world)};
        });
        if (run.game.logbook().captured.any()) {
            return true;
        }
    }
    return false;
}

/// The mean seconds that one boss lasts on Normal against the autopilot with no delay.
struct BossTrial {
    std::array<double, birdKindCount> byBird{};
    std::array<double, weaponCount> byWeapon{};
};

inline BossTrial tryBoss(int stage, int seeds, Audit& audit)
{
    BossTrial trial;
    for (int seed = 1; seed <= seeds; ++seed) {
        for (const BirdKind bird : allBirds) {
            for (const Weapon weapon : allWeapons) {
                Autopilot pilot(0, 0);
                const Run run =
                    survey(practiceOf(stage, campaignOn(Difficulty::Normal, seed, bird), Target::Boss),
                           weapon, audit, [&pilot](const World& world) { return pilot.decide(world); });
                const double share = 1.0 * run.bossTicks / ticksPerSecond / seeds;
                trial.byBird.at(static_cast<int>(bird)) += share / weaponCount;
                trial.byWeapon.at(static_cast<int>(weapon)) += share / birdKindCount;
            }
        }
    }
    return trial;
}

inline int quickest(std::span<const double> seconds)
{
    return static_cast<int>(std::ranges::min_element(seconds) - seconds.begin());
}

} // namespace game::campaign
