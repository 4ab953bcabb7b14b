// Prints the tables of docs/balance.md. Usage: league_bench [matches]

#include "tests/game/league/series.h"
#include "tests/game/league/soak.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <numeric>

using namespace game;
using namespace game::league::trial;

namespace {

void printPairing(const char* name, const Entrant& first, const Entrant& second, int matches)
{
    const Series series = playSeries(first, second, matches);
    const auto percent = [](int part, int whole) { return 100.0 * part / std::max(whole, 1); };
    std::printf("%-28s %5.1f %6.1f %7d %8d %5d:%-5d %9.1f %7.1f\n", name, percent(series.wins, matches),
                percent(series.leftWins, matches), series.medianSeconds(), series.seconds.back(),
                series.scored, series.conceded, percent(series.ownGoals, series.conceded),
                percent(series.flyingTouches, series.touches));
}

void printPairings(int matches)
{
    const Entrant easy = cpu(Difficulty::Easy);
    const Entrant normal = cpu(Difficulty::Normal);
    const Entrant hard = cpu(Difficulty::Hard);
    std::printf("%d matches a pairing\n%-28s %5s %6s %7s %8s %11s %9s %7s\n", matches, "", "won %", "left %",
                "median", "longest", "goals", "own goal %", "flown %");
    printPairing("Hard : chaser", hard, chaser(), matches);
    printPairing("Hard : Normal", hard, normal, matches);
    printPairing("Normal : Easy", normal, easy, matches);
    printPairing("Easy : Easy", easy, easy, matches);
    printPairing("Normal : Normal", normal, normal, matches);
    printPairing("Hard : Hard", hard, hard, matches);
    printPairing("Easy : parked", easy, parker(), matches);
    printPairing("Normal : parked", normal, parker(), matches);
    printPairing("Hard : parked", hard, parker(), matches);
    printPairing("Novice with keys : Easy", novice(Device::Keyboard), easy, matches);
    printPairing("Novice with mouse : Easy", novice(Device::Mouse), easy, matches);
    printPairing("Novice with keys : Normal", novice(Device::Keyboard), normal, matches);
}

void printThinking()
{
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    const Entrant timed = [&times](int side, std::uint32_t seed) -> Driver {
        return [&times, driver = cpu(Difficulty::Hard)(side, seed)](const league::League& match) {
            const auto start = Clock::now();
            const Input input = driver(match);
            times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
            return input;
        };
    };
    playSeries(timed, cpu(Difficulty::Hard), 10);
    std::printf("\nHard thinks for %.3f ms a tick on average, and %.2f ms at most\n",
                std::accumulate(times.begin(), times.end(), 0.0) / times.size(), std::ranges::max(times));
}

void printSoak()
{
    constexpr int ticks = 10'000'000;
    const Soak seen = soak(1, ticks);
    std::printf("\nIn %d hostile ticks, %d of them with the ball squeezed, and %d goals:\n"
                "  deepest overlap: ball in wall %.2f, kart in wall %.2f, ball in kart %.2f units\n"
                "  top speed: ball %.1f, kart %.1f units a tick\n"
                "  %d tunnels; stuck for %.2f s at most\n",
                ticks, seen.squeezedTicks, seen.goals, seen.ballOutside, seen.kartOutside, seen.ballInKart,
                seen.ballSpeed, seen.kartSpeed, seen.tunnels, 1.0 * seen.stuckTicks / ticksPerSecond);
}

} // namespace

int main(int argc, char** argv)
{
    printPairings(argc > 1 ? std::max(1, std::atoi(argv[1])) : 200);
    printThinking();
    printSoak();
}
