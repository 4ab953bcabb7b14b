// Prints the tables of docs/balance.md.
// Usage: league_bench [matches a pairing] [table: levels, novices, blind, skills, styles, thinking or soak]
// [arena]

#include "game/core/ticks.h"
#include "tests/game/league/series.h"
#include "tests/game/league/soak.h"

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <numeric>

using namespace game;
using namespace game::league;
using namespace game::league::trial;
using enum Difficulty;

namespace {

double percent(int part, int whole)
{
    return 100.0 * part / std::max(whole, 1);
}

Series printPairing(const std::string& name, const Setup& match, const Entrant& first, const Entrant& second,
                    int matches)
{
    Series series = playSeries(match, first, second, matches);
    std::printf("%-46s won %5.1f%%  left %5.1f%%  median %3d s  longest %4d s  goals %4d:%-4d  own %4.1f%%  "
                "quick %4.1f%%\n",
                name.c_str(), percent(series.wins, matches), percent(series.leftWins, matches),
                series.medianSeconds(), series.seconds.back(), series.scored, series.conceded,
                percent(series.ownGoals, series.conceded),
                percent(series.quickGoals, series.scored + series.conceded));
    std::fflush(stdout);
    return series;
}

void printLevels(ArenaId arena, int matches)
{
    const Setup match = matchIn(arena);
    printPairing("Hard : chaser", match, cpu(Hard), chaser(), matches);
    printPairing("Hard : Normal", match, cpu(Hard), cpu(Normal), matches);
    printPairing("Normal : Easy", match, cpu(Normal), cpu(Easy), matches);
    for (const Difficulty level : {Easy, Normal, Hard}) {
        const std::string name = std::array{"Easy", "Normal", "Hard"}[static_cast<int>(level)];
        printPairing(name + " : itself", match, cpu(level), cpu(level), matches);
        printPairing(name + " : parked", match, cpu(level), parker(), matches);
    }
}

void printNovices(ArenaId arena, int matches)
{
    printPairing("Novice with keys : Easy", matchIn(arena), novice(Device::Keyboard), cpu(Easy), matches);
    printPairing("Novice with a mouse : Easy", matchIn(arena), novice(Device::Mouse), cpu(Easy), matches);
    printPairing("Novice with keys : Normal", matchIn(arena), novice(Device::Keyboard), cpu(Normal), matches);
}

/// Every script plays a few matches against Easy, and those that score the most play in full.
void printBlind(ArenaId arena, int matches)
{
    constexpr int heatMatches = 10;
    constexpr std::size_t finalists = 4;

    std::vector<std::pair<int, BlindScript>> heats;
    for (const BlindScript& script : blindScripts()) {
        const Series series =
            playSeries(matchIn(arena), blind(script), cpu(Easy), std::min(matches / 4 + 1, heatMatches));
        heats.emplace_back(series.conceded - series.scored, script);
    }
    std::ranges::stable_sort(heats, {}, &std::pair<int, BlindScript>::first);
    for (const auto& heat : std::span(heats).first(finalists)) {
        printPairing(heat.second.name(), matchIn(arena), blind(heat.second), cpu(Easy), matches);
    }
}

void printSkills(ArenaId arena, int matches)
{
    printPairing("Hard : Hard without flips", matchIn(arena), cpu(Hard), cpuWithoutFlips(Hard), matches);
    const Series pair =
        printPairing("Hard pair : two who play alone", matchIn(arena, 2), cpu(Hard), loneCpu(Hard), matches);
    std::printf("The pair passed %.1f times a minute\n", pair.perMinute(pair.passes));
}

void printStyles(ArenaId arena, int matches)
{
    constexpr std::array names{"None",     "Keeper",  "Flyer", "Bully",  "Acrobat",
                               "Dribbler", "Climber", "Racer", "Poacher"};

    if (arena != ArenaId::Stadium) {
        return;
    }
    std::printf("On Normal, against no style: won %%, mean place upfield, and in a minute of play:\n"
                "%-9s %5s %7s %7s %7s %7s %7s %7s %7s\n",
                "", "won", "upfield", "high s", "rams", "flips", "carry s", "wall s", "boost s");
    for (int rival = 0; rival <= rivalCount; ++rival) {
        const Series series =
            playSeries(matchIn(arena), cpu(Normal, static_cast<Rival>(rival)), cpu(Normal), matches);
        const Habits& seen = series.habits;
        const auto seconds = [&](float ticks) { return series.perMinute(ticks) / ticksPerSecond; };
        std::printf("%-9s %5.1f %7.0f %7.1f %7.1f %7.1f %7.1f %7.1f %7.1f\n", names[rival],
                    percent(series.wins, matches), series.meanUpfield(), seconds(seen.highTicks),
                    series.perMinute(seen.rams), series.perMinute(seen.flips), seconds(seen.carryTicks),
                    seconds(seen.wallTicks), seconds(seen.boostTicks));
    }
}

/// In processor time, so that other programs do not count.
void printThinking(ArenaId arena, int /*matches*/)
{
    Setup setup = matchIn(arena, 2);
    setup.difficulty = Hard;
    setup.set(minutesOption, 5);
    League match(setup);
    std::array cpus{Cpu(setup, 0), Cpu(setup, 1), Cpu(setup, 2), Cpu(setup, 3)};
    std::vector<double> times;
    for (Events events; !match.decided(); events.clear()) {
        Inputs inputs{cpus[0].decide(match)};
        const std::clock_t start = std::clock();
        for (int seat = 1; seat < maxKarts; ++seat) {
            inputs[seat] = cpus[seat].decide(match);
        }
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        match.step(inputs, events);
    }
    std::printf(
        "Three Hard CPUs think for %.3f ms a tick on average, and %.2f ms at most. A match is %zu bytes\n",
        std::accumulate(times.begin(), times.end(), 0.0) / times.size(), std::ranges::max(times),
        sizeof match);
}

void printSoak(ArenaId arena, int matches)
{
    const int ticks = 50'000 * matches;
    const Soak seen = soak(tuningOf(matchIn(arena)), maxKarts, 1, ticks);
    std::printf("In %d hostile ticks, %d of them with the ball squeezed, and %d goals:\n"
                "  deepest overlap: ball in wall %.2f, kart in wall %.2f, ball in kart %.2f units\n"
                "  top speed: ball %.1f, kart %.1f units a tick\n"
                "  %d tunnels; stuck for %.2f s at most\n",
                ticks, seen.squeezedTicks, seen.goals, seen.ballOutside, seen.kartOutside, seen.ballInKart,
                seen.ballSpeed, seen.kartSpeed, seen.tunnels, 1.0 * seen.stuckTicks / ticksPerSecond);
}

struct Table {
    std::string_view name;
    void (*print)(ArenaId, int matches);
};

} // namespace

int main(int argc, char** argv)
{
    constexpr std::array tables{Table{"levels", printLevels}, Table{"novices", printNovices},
                                Table{"blind", printBlind},   Table{"skills", printSkills},
                                Table{"styles", printStyles}, Table{"thinking", printThinking},
                                Table{"soak", printSoak}};
    constexpr std::array<std::string_view, arenaCount> arenaNames{"stadium", "hoops", "volley", "moon"};

    const int matches = argc > 1 ? std::max(1, std::atoi(argv[1])) : 200;
    const auto wanted = [&](int argument, std::string_view name) {
        return argc <= argument || argv[argument] == name;
    };
    for (int arena = 0; arena < arenaCount; ++arena) {
        if (!wanted(3, arenaNames[arena])) {
            continue;
        }
        std::printf("\n== %s, %d matches a pairing\n", arenaNames[arena].data(), matches);
        for (const Table& table : tables) {
            if (wanted(2, table.name)) {
                table.print(static_cast<ArenaId>(arena), matches);
            }
        }
    }
}
