// Rollback over simulated links. Usage: network_bench [MATCHES [CAMPAIGNS]]

#include "game/campaign/shooter.h"
#include "game/league/options.h"
#include "game/run/playback.h"
#include "tests/game/two_computers.h"

#include <cstdio>
#include <ctime>

using namespace game;
using namespace two_computers;

namespace {

/// The moment of a two-player campaign on Expert that has the most shots in the air.
Mode densestMoment()
{
    const auto shotsIn = [](const Mode& game) { return game.as<campaign::Shooter>().world().bullets.size(); };
    Setup setup{
        .mode = ModeId::Campaign, .difficulty = Difficulty::Expert, .players = 2, .entry = Entry::Practice};
    Mode densest = startGame(setup);
    for (; isValid(setup); ++setup.firstStage) {
        Mode game = startGame(setup);
        describe(setup.mode).spareThePlayers(game);
        // Birds that hold their fire see every phase in full.
        for (int tick = 0; tick < ticksIn(900) && !game.result().over(); ++tick) {
            Events events;
            game.step({}, events);
            if (shotsIn(game) > shotsIn(densest)) {
                densest = game;
            }
        }
    }
    std::printf("The densest moment has %zu shots\n", shotsIn(densest));
    return densest;
}

void timeARollback()
{
    const Mode densest = densestMoment();
    const Input firing{.moveY = Input::fullTilt, .buttons = static_cast<std::uint8_t>(InputButton::Fire)};
    constexpr int rounds = 500;
    const std::clock_t start = std::clock();
    for (int round = 0; round < rounds; ++round) {
        Mode game = densest;
        game.checksum();
        for (int tick = 0; tick < 10; ++tick) {
            Events events;
            game.step({firing, firing}, events);
        }
    }
    std::printf("To copy it, sum it and play 10 ticks takes %.3f ms of processor time\n",
                1000.0 * (std::clock() - start) / CLOCKS_PER_SEC / rounds);
}

/// To two goals, or for one minute.
void shorten(Setup& match)
{
    match.set(league::handicapOption, std::clamp(match.get(league::handicapOption), -1, 1));
    match.set(league::goalsOption, 2);
    match.set(league::minutesOption, match.get(league::minutesOption) % 2);
}

/// Returns the number of games that went wrong.
int playMany(ModeId mode, int games)
{
    constexpr std::array links{distant, dreadful, LinkQuality{2, 1}};
    int faults = 0;
    int cutShort = 0;
    std::int64_t ticks = 0;
    std::array<int, links.size()> stalls{};
    for (int seed = 0; seed < games; ++seed) {
        auto [setup, hostPlayers] = anySeating(mode, seed);
        if (mode == ModeId::League) {
            shorten(setup);
        }
        Game game(setup, hostPlayers, links[seed % links.size()]);
        game.play(ticksIn(mode == ModeId::League ? 300 : 1800));
        const Replay& run = game.host.replay();
        if (!run.result.over() || run != game.guest.replay() ||
            verify(run).fault != Verification::Fault::None) {
            std::printf("Seed %d went wrong\n", seed);
            ++faults;
        }
        ticks += run.ticks();
        cutShort += run.endedByPlayer ? 1 : 0;
        stalls[seed % links.size()] += game.host.stalls + game.guest.stalls;
    }
    std::printf("%s, rules %d: %d games, %.1f hours, %d ended by a player, %d went wrong. Ticks stalled: %d "
                "at 150 ms, %d at 300 ms, %d at 2 ms\n",
                describe(mode).word(), newestRulesOf(mode), games, ticks / 3600.0 / ticksPerSecond, cutShort,
                faults, stalls[0], stalls[1], stalls[2]);
    std::fflush(stdout);
    return faults;
}

} // namespace

int main(int argc, char** argv)
{
    timeARollback();
    const int inMatches = playMany(ModeId::League, argc > 1 ? std::atoi(argv[1]) : 1000);
    const int inCampaigns = playMany(ModeId::Campaign, argc > 2 ? std::atoi(argv[2]) : 100);
    return inMatches + inCampaigns == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
