// Prints the fairness tables of docs/balance.md. Usage: campaign_bench [seeds]

#include "tests/game/campaign/trials.h"

#include <cstdio>
#include <cstdlib>

using namespace game;
using namespace game::campaign;

namespace {

constexpr std::array difficultyNames{"Easy", "Normal", "Hard", "Expert"};
constexpr std::array weaponNames{"spread", "piercing", "homing"};

double seconds(double ticks)
{
    return ticks / ticksPerSecond;
}

void printFinishes(int players, int delayTicks, int seeds, Audit& audit)
{
    std::printf("%d player, %3.0f ms", players, 1000 * seconds(delayTicks));
    for (const Difficulty difficulty : allDifficulties) {
        int wins = 0;
        double stagesCleared = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Setup setup = campaignOn(difficulty, seed);
            setup.players = players;
            const Run run = playByAutopilot(setup, delayTicks, audit);
            wins += run.won() ? 1 : 0;
            stagesCleared += run.stagesCleared();
        }
        std::printf("  %3d%% (%.1f)", 100 * wins / seeds, stagesCleared / seeds);
    }
    std::puts("");
}

void printDifficulties(int seeds, Audit& audit)
{
    std::printf("Campaigns finished by the autopilot (mean stages cleared), %d seeds\n%16s", seeds, "");
    for (const char* name : difficultyNames) {
        std::printf("%12s", name);
    }
    std::puts("");
    printFinishes(1, 0, seeds, audit);
    printFinishes(1, humanDelayTicks, seeds, audit);
    printFinishes(2, humanDelayTicks, seeds, audit);
}

void printSitting(int seeds, Audit& audit)
{
    const std::vector<Vec2> places = sittingPlaces(9, 7);
    std::array<int, 3> lostIn{};
    for (int seed = 1; seed <= seeds; ++seed) {
        for (const Vec2 place : places) {
            ++lostIn.at(std::min(playSitting(place, seed, audit).stagesCleared(), 2));
        }
    }
    std::printf(
        "\nA bird that sits and fires on Normal, %zu places: %d lost in stage 1, %d in stage 2, %d later\n",
        places.size(), lostIn[0], lostIn[1], lostIn[2]);
}

void printWeapons(int seeds, Audit& audit)
{
    const auto printRow = [](const std::array<double, weaponCount>& row) {
        std::printf("  %6.1f %8.1f %6.1f  %-8s", row[0], row[1], row[2], weaponNames.at(bestWeapon(row)));
    };
    std::puts("\nWeapons at level 3 on Normal (less is better)\n"
              "       Enemy-seconds in the waves        Seconds against the boss\n"
              "Stage  spread piercing homing  best      spread piercing homing  best");
    for (int stage = 0; stage < stageCount; ++stage) {
        const WeaponTrial trial = tryWeapons(stage, seeds, audit);
        std::printf("%5d", stage + 1);
        printRow(trial.enemySeconds);
        printRow(trial.bossSeconds);
        std::puts("");
    }
}

void printStages(int seeds, Audit& audit)
{
    std::puts("\n       Seconds on Normal,  Longest boss fight   Most bullets in each\n"
              "Stage  by the autopilot    without a shot, s    boss phase on Expert");
    std::array<int, 3> densest{}; // Bullets, stage and phase.
    for (int stage = 0; stage < stageCount; ++stage) {
        double ticks = 0;
        int longestFight = 0;
        std::array<int, 3> most{};
        for (int seed = 1; seed <= seeds; ++seed) {
            ticks += playByAutopilot(practiceOf(stage, Difficulty::Normal, seed), 0, audit).game.world().tick;
            const Setup expert = practiceOf(stage, Difficulty::Expert, seed);
            surveyReckless(expert, audit);
            const Survey idle = surveyIdle(expert, audit);
            longestFight = std::max(longestFight, idle.bossTicks);
            for (int phase = 0; phase < 3; ++phase) {
                most.at(phase) = std::max(most.at(phase), idle.mostBullets.at(phase));
                densest = std::max(densest, {most.at(phase), stage, phase});
            }
        }
        std::printf("%5d  %17.0f  %18.0f  %11d %4d %4d\n", stage + 1, seconds(ticks / seeds),
                    seconds(longestFight), most[0], most[1], most[2]);
    }
    std::printf("Densest: stage %d, phase %d, with %d bullets\n", densest[1] + 1, densest[2] + 1, densest[0]);
}

void printDaily(int delayTicks, int seeds, Audit& audit)
{
    std::vector<int> lengths;
    for (int seed = 1; seed <= seeds; ++seed) {
        lengths.push_back(playByAutopilot(dailyOf(seed), delayTicks, audit).game.status().seconds);
    }
    std::ranges::sort(lengths);
    std::printf("Daily, %3.0f ms: lasts %d s at least, %d s at the median, %d s at most\n",
                1000 * seconds(delayTicks), lengths.front(), lengths[lengths.size() / 2], lengths.back());
}

} // namespace

int main(int argc, char** argv)
{
    const int seeds = argc > 1 ? std::atoi(argv[1]) : 50;
    if (seeds < 1) {
        std::fputs("Usage: campaign_bench [seeds]\n", stderr);
        return EXIT_FAILURE;
    }
    Audit audit;
    printDifficulties(seeds, audit);
    printSitting(seeds, audit);
    printWeapons(seeds, audit);
    printStages(seeds, audit);
    std::puts("");
    printDaily(0, seeds, audit);
    printDaily(humanDelayTicks, seeds, audit);
    std::printf("\nIn all these games the nearest that anything appeared to a bird was %.0f units,\n"
                "and %lld shots came from off screen.\n",
                audit.leastGap, static_cast<long long>(audit.shotsFromOffScreen));
    return EXIT_SUCCESS;
}
