#include "game/league/cup.h"

#include "game/core/random.h"
#include "game/league/options.h"

#include <algorithm>

namespace game::league {

namespace {

constexpr int goalsInARound = 3;
constexpr int goalsInTheFinal = 5;

/// Where each rival plays at home, in the order of the enum.
constexpr std::array<ArenaId, rivalCount> homes{ArenaId::Stadium, ArenaId::Moon,    ArenaId::Stadium,
                                                ArenaId::Hoops,   ArenaId::Stadium, ArenaId::Hoops,
                                                ArenaId::Moon,    ArenaId::Volley};

int goalsToWin(int round)
{
    return round == finalRound ? goalsInTheFinal : goalsInARound;
}

/// How the milestone of a round begins, whatever its score.
std::string roundPrefix(int cup, int season, int round)
{
    std::string name = "cup-";
    for (const int number : {cup, season, round}) {
        name += std::to_string(number) + '-';
    }
    return name;
}

std::string matchMilestone(int cup, int season, int round, std::int64_t goals, std::int64_t rivalGoals)
{
    return roundPrefix(cup, season, round) + std::to_string(goals) + '-' + std::to_string(rivalGoals);
}

} // namespace

Season::Season(int cup, int number, const Progress& progress) : m_cup(cup), m_number(number)
{
    for (int driver = 0; driver < driverCount; ++driver) {
        m_table.push_back({static_cast<Rival>(driver)});
    }
    for (int round = 1; round < finalRound; ++round) {
        const auto score = playersScore(round, progress);
        if (!score) {
            break;
        }
        enter(0, round, *score);
        playOthers(round);
        m_roundsPlayed = round;
    }
    if (m_roundsPlayed == rivalCount) {
        playOthers(0); // The round in which the player rests.
    }
    std::ranges::sort(m_table, std::greater(), [](const TableRow& row) {
        return std::tuple(row.wins, row.goalsFor - row.goalsAgainst, row.goalsFor,
                          -static_cast<int>(row.driver));
    });
    if (m_roundsPlayed == rivalCount) {
        playFinal(progress);
    }
}

Season Season::latest(int cup, const Progress& progress)
{
    Season season(cup, 1, progress);
    while (season.champion()) {
        Season next(cup, season.m_number + 1, progress);
        if (next.m_roundsPlayed == 0) {
            break;
        }
        season = std::move(next);
    }
    return season;
}

std::optional<int> Season::nextRound() const
{
    return m_champion ? std::nullopt : std::optional(m_roundsPlayed + 1);
}

Setup Season::nextMatch(int look) const
{
    const int round = nextRound().value_or(1);
    const int rival = playersRivalIn(round);
    Setup setup{ModeId::League, static_cast<Difficulty>(m_cup - 1)};
    setup.seats[0].character = look;
    setup.seats[1].character = rival;
    setup.set(arenaOption, static_cast<int>(round == finalRound ? ArenaId::Stadium : homes.at(rival - 1)));
    setup.set(goalsOption, goalsToWin(round));
    setup.set(cupOption, m_cup);
    setup.set(seasonOption, m_champion ? m_number + 1 : m_number);
    setup.set(roundOption, round);
    return setup;
}

std::optional<Season::Score> Season::playersScore(int round, const Progress& progress) const
{
    // Two copies of the game, open at once, may each have recorded the round. Then the better result stands.
    const int full = goalsToWin(round);
    for (int lead = full; lead >= -full; --lead) {
        const Score score{std::min(full, full + lead), std::min(full, full - lead)};
        if (progress.contains(matchMilestone(m_cup, m_number, round, score.first, score.second))) {
            return score;
        }
    }
    return std::nullopt;
}

/// Matches between rivals are drawn goal by goal, by their form in this season.
Season::Score Season::simulated(int round, int first, int second) const
{
    const std::uint32_t season = m_number * cupCount + m_cup;
    const auto formOf = [season](int driver) { return Random(season, driver).between(1, 2); };
    Random luck(season, (round + 1) * driverCount + first);
    Score score;
    while (std::max(score.first, score.second) < goalsToWin(round)) {
        ++(luck.chance(formOf(first) / (formOf(first) + formOf(second))) ? score.first : score.second);
    }
    return score;
}

void Season::enter(int first, int second, Score score)
{
    const auto count = [this](int driver, int goals, int rivalGoals) {
        TableRow& row = m_table[driver];
        ++(goals > rivalGoals ? row.wins : row.losses);
        row.goalsFor += goals;
        row.goalsAgainst += rivalGoals;
    };
    count(first, score.first, score.second);
    count(second, score.second, score.first);
}

/// Two drivers meet in the round that the sum of their numbers gives, so each pair meets once.
void Season::playOthers(int round)
{
    for (int first = 1; first < driverCount; ++first) {
        if (const int second = (round + driverCount - first) % driverCount; second > first) {
            enter(first, second, simulated(round, first, second));
        }
    }
}

void Season::playFinal(const Progress& progress)
{
    const Rival first = std::min(m_table[0].driver, m_table[1].driver);
    const Rival second = std::max(m_table[0].driver, m_table[1].driver);
    const auto score = first == Rival::None
                           ? playersScore(finalRound, progress)
                           : simulated(finalRound, static_cast<int>(first), static_cast<int>(second));
    if (score) {
        m_champion = score->first > score->second ? first : second;
    }
}

int Season::playersRivalIn(int round) const
{
    return round < finalRound ? round : static_cast<int>(std::max(m_table[0].driver, m_table[1].driver));
}

std::string trophyMilestone(int cup)
{
    return "trophy-" + std::to_string(cup);
}

bool isCupOpen(int cup, const Progress& progress)
{
    return cup == 1 || progress.contains(trophyMilestone(cup - 1));
}

void noteCupMatch(const Setup& setup, const Result& result, Progress& reached)
{
    const int cup = setup.get(cupOption);
    if (cup == 0 || !result.over()) {
        return;
    }
    const int round = setup.get(roundOption);
    const std::string prefix = roundPrefix(cup, setup.get(seasonOption), round);
    if (const auto known = reached.lower_bound(prefix);
        known != reached.end() && known->starts_with(prefix)) {
        return; // The first result stands.
    }
    const bool won = result.outcome == Outcome::PlayerWins;
    // A match that was conceded goes to the rival with all its goals.
    reached.insert(matchMilestone(cup, setup.get(seasonOption), round, result.score,
                                  won ? result.rivalScore : goalsToWin(round)));
    if (won && round == finalRound) {
        reached.insert(trophyMilestone(cup));
    }
}

} // namespace game::league
