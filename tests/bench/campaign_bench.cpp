// Prints the fairness tables of docs/balance.md. Usage: campaign_bench [seeds [table...]]

#include "game/daily/ruleset.h"
#include "tests/game/campaign/trials.h"

#include <cstdio>
#include <cstdlib>

using namespace game;
using namespace game::campaign;

namespace {

constexpr std::array birdNames{"Cardinal", "Swift", "Owl"};
constexpr std::array weaponNames{"spread", "piercing", "homing"};

double seconds(double ticks)
{
    return ticks / ticksPerSecond;
}

/// Sums over several runs.
struct Series {
    int runs = 0;
    int wins = 0;
    double stages = 0;
    double score = 0;
    double livesLost = 0;
    double meters = 0;
    double topMultiplier = 0;
    double ticks = 0;
    double ticksAfterLessons = 0;
    double thinTicks = 0;

    void add(const Run& run)
    {
        ++runs;
        wins += run.won() ? 1 : 0;
        stages += run.stagesCleared();
        score += static_cast<double>(run.game.result().score);
        livesLost += run.game.logbook().livesLost;
        meters += run.game.logbook().metersSpent;
        topMultiplier += run.game.logbook().topMultiplier;
        ticks += run.game.world().tick;
        ticksAfterLessons += run.ticksAfterLessons;
        thinTicks += run.thinTicks;
    }
};

template <typename SetupFor>
Series playSeries(int seeds, int delayTicks, Audit& audit, SetupFor setupFor,
                  Autopilot::Style style = Autopilot::Style::Careful)
{
    Series series;
    for (int seed = 1; seed <= seeds; ++seed) {
        series.add(playByAutopilot(setupFor(seed), delayTicks, audit, style));
    }
    return series;
}

/// A row of campaigns on each level. `change` makes it what its name says.
template <typename Change>
void printClearRow(const char* name, int seeds, int delayTicks, Audit& audit, Change change)
{
    std::printf("%-20s", name);
    for (const Difficulty difficulty : allDifficulties) {
        const Series series = playSeries(seeds, delayTicks, audit, [&](int seed) {
            Setup setup = campaignOn(difficulty, seed, birdFor(seed));
            change(setup);
            return setup;
        });
        std::printf("  %3d%% (%.1f)", 100 * series.wins / seeds, series.stages / seeds);
    }
    std::puts("");
}

void printBirds(int seeds, Audit& audit)
{
    std::puts("Campaigns cleared with a 250 ms delay (mean bosses beaten): Easy, Normal, Hard, Expert");
    for (int bird = 0; bird < birdKindCount; ++bird) {
        printClearRow(birdNames.at(bird), seeds, humanDelayTicks, audit,
                      [bird](Setup& setup) { setup.seats[0].character = bird; });
    }
}

void printRoutes(int seeds, Audit& audit)
{
    std::puts("Other games cleared, with the birds in turn and a 250 ms delay but for the first");
    printClearRow("No delay", seeds, 0, audit, [](Setup&) {});
    printClearRow("Two players", seeds, humanDelayTicks, audit, [](Setup& setup) { setup.players = 2; });
    printClearRow("Boss Rush", seeds, humanDelayTicks, audit,
                  [](Setup& setup) { setup.set(routeOption, static_cast<int>(Route::BossRush)); });
    printClearRow("Extra stage", seeds, humanDelayTicks, audit,
                  [](Setup& setup) { setup.set(routeOption, static_cast<int>(Route::Extra)); });
}

void printGreed(int seeds, Audit& audit)
{
    std::puts("Normal, 250 ms, the birds in turn\n"
              "             Score  Cleared  Minutes  Lives lost  Meters  Top multiplier  Under 5 threats");
    for (const Autopilot::Style style : {Autopilot::Style::Careful, Autopilot::Style::Greedy}) {
        const Series series = playSeries(
            seeds, humanDelayTicks, audit,
            [](int seed) { return campaignOn(Difficulty::Normal, seed, birdFor(seed)); }, style);
        std::printf("%-8s %9.0f %7d%% %8.1f %11.1f %7.1f %15.0f %15.1f%%\n",
                    style == Autopilot::Style::Careful ? "Careful" : "Greedy", series.score / seeds,
                    100 * series.wins / seeds, seconds(series.ticks / seeds) / 60, series.livesLost / seeds,
                    series.meters / seeds, series.topMultiplier / seeds,
                    100 * series.thinTicks / series.ticksAfterLessons);
    }
}

void printSitting(int seeds, Audit& audit)
{
    const std::vector<Vec2> places = sittingPlaces(7, 5);
    for (const BirdKind bird : allBirds) {
        std::array<int, 3> lostIn{};
        for (int seed = 1; seed <= seeds; ++seed) {
            for (const Vec2 place : places) {
                ++lostIn.at(std::min(playSitting(place, seed, bird, audit).stagesCleared(), 2));
            }
        }
        std::printf(
            "%s, sitting and firing on Normal in %zu places: %d lost in stage 1, %d in stage 2, %d later\n",
            birdNames.at(static_cast<int>(bird)), places.size(), lostIn[0], lostIn[1], lostIn[2]);
    }
}

void printBosses(int seeds, Audit& audit)
{
    const auto printRow = [](const std::array<double, 3>& row, const std::array<const char*, 3>& names) {
        std::printf("  %8.1f %8.1f %8.1f  %-8s", row[0], row[1], row[2], names.at(quickest(row)));
    };
    std::puts("Seconds against each boss on Normal, at the top weapon level\n"
              "Stage  Cardinal    Swift      Owl  best        spread piercing   homing  best");
    for (int stage = 0; stage <= extraStage; ++stage) {
        const BossTrial trial = tryBoss(stage, seeds, audit);
        std::printf("%5d", stage + 1);
        printRow(trial.byBird, birdNames);
        printRow(trial.byWeapon, weaponNames);
        std::puts("");
    }
}

void printPhases(int seeds, Audit& audit)
{
    int tried = 0;
    int captured = 0;
    for (const Difficulty difficulty : allDifficulties) {
        for (const BirdKind bird : allBirds) {
            for (const auto& [id, practice] : phasePractices(campaignOn(difficulty, 1, bird))) {
                ++tried;
                if (canCapture(practice, seeds, audit)) {
                    ++captured;
                } else {
                    std::printf("Not captured: phase %d on level %d by the %s\n", static_cast<int>(id),
                                static_cast<int>(difficulty) + 1, birdNames.at(static_cast<int>(bird)));
                }
            }
        }
    }
    std::printf("Captured %d of %d pairings of phase, level and bird\nMost bullets on Expert, by phase:",
                captured, tried);
    for (const auto& [id, practice] : phasePractices(campaignOn(Difficulty::Expert, 1))) {
        surveyReckless(practice, audit);
        std::printf(" %d:%d", static_cast<int>(id), surveyIdle(practice, audit).mostBullets);
    }
    std::puts("");
}

void printDaily(int seeds, Audit& audit)
{
    const int twists = static_cast<int>(daily::rulesetOf(latestRules).twists.size());
    std::puts("Daily, 250 ms, the birds in turn\nTwist  Minutes  Bosses");
    for (int twist = 0; twist < twists; ++twist) {
        const Series series = playSeries(seeds, humanDelayTicks, audit, [=](int seed) {
            return dailyOf(seed * twists + twist, birdFor(seed));
        });
        std::printf("%5d %8.1f %7.1f\n", twist + 1, seconds(series.ticks / seeds) / 60,
                    series.stages / seeds);
    }
}

struct Table {
    std::string_view name;
    void (*print)(int seeds, Audit& audit);
};

constexpr auto tables = std::to_array<Table>({{"birds", printBirds},
                                              {"greed", printGreed},
                                              {"bosses", printBosses},
                                              {"phases", printPhases},
                                              {"sitting", printSitting},
                                              {"daily", printDaily},
                                              {"routes", printRoutes}});

} // namespace

int main(int argc, char** argv)
{
    const int seeds = argc > 1 ? std::atoi(argv[1]) : 50;
    const std::vector<std::string_view> chosen(argv + std::min(argc, 2), argv + argc);
    if (seeds < 1 || std::ranges::any_of(chosen, [](std::string_view name) {
            return std::ranges::count(tables, name, &Table::name) == 0;
        })) {
        std::fputs("Usage: campaign_bench [seeds [birds|greed|bosses|phases|sitting|daily|routes]...]\n",
                   stderr);
        return EXIT_FAILURE;
    }
    Audit audit;
    for (const Table& table : tables) {
        if (chosen.empty() || std::ranges::count(chosen, table.name) > 0) {
            table.print(seeds, audit);
            std::puts("");
            std::fflush(stdout);
        }
    }
    std::printf(
        "In all these games of %d seeds the nearest that anything appeared to a bird was %.0f units,\n"
        "and %lld shots came from off screen.\n",
        seeds, audit.leastGap, static_cast<long long>(audit.shotsFromOffScreen));
    return EXIT_SUCCESS;
}
