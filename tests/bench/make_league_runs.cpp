// Writes short runs under League's newest rules, and their results.tsv, for a folder in tests/runs.
// Usage: make_league_runs FOLDER

#include "tests/app/storage/sample_runs.h"
#include "tests/game/league/drill_solver.h"
#include "tests/game/league/series.h"

#include <QDir>
#include <QTextStream>

using namespace Qt::StringLiterals;
using namespace game;
using namespace game::league;

namespace {

/// The person in the first seat is `player`.
app::Run played(const Setup& setup, const trial::Player& player)
{
    Session session(setup);
    for (Events unheard; !session.replay().result.over(); unheard.clear()) {
        session.step({player(session.mode().as<League>())}, unheard);
    }
    return {.name = u"Autopilot"_s,
            .date = samples::firstDate,
            .replay = session.replay(),
            .facts = session.mode().facts()};
}

/// A novice with a mouse, who lets go now and then, so that some presses are flips.
trial::Player clicker(const Setup& setup)
{
    return [novice = trial::novice(trial::Device::Mouse)(setup, 0)](const League& match) {
        const Input input = novice(match);
        return match.phaseTicks() % 40 == 0 ? Input{} : input;
    };
}

} // namespace

int main(int argc, char** argv)
{
    const QDir folder(argc == 2 ? QFile::decodeName(argv[1]) : QString());
    QFile results(folder.filePath(u"results.tsv"_s));
    if (argc != 2 || !folder.mkpath(u"."_s) || !results.open(QIODevice::WriteOnly)) {
        qCritical("Usage: make_league_runs FOLDER");
        return EXIT_FAILURE;
    }
    QTextStream table(&results);
    table << "run\tticks\toutcome\tscore\trival_score\n";
    const auto write = [&](const QString& name, const app::Run& run) {
        if (const auto failure = app::writeRun(folder.filePath(name + app::replaySuffix), run)) {
            qFatal("%s", qPrintable(*failure));
        }
        const Result& result = run.replay.result;
        table << name << '\t' << run.replay.ticks() << '\t' << static_cast<int>(result.outcome) << '\t'
              << result.score << '\t' << result.rivalScore << '\n';
    };

    const QStringList arenas{u"stadium"_s, u"hoops"_s, u"volley"_s, u"moon"_s};
    for (int arena = 0; arena < arenaCount; ++arena) {
        Setup alone = trial::matchIn(static_cast<ArenaId>(arena));
        alone.difficulty = Difficulty::Easy;
        alone.set(goalsOption, 3);
        write(arenas[arena] + u"-1"_s, played(alone, clicker(alone)));

        Setup pairs = withSidesSwapped(trial::matchIn(static_cast<ArenaId>(arena), 2));
        pairs.set(minutesOption, 1);
        pairs.set(handicapOption, -1);
        pairs.seats[1].character = 2 * arena + 1;
        pairs.seats[3].character = 2 * arena + 2;
        write(arenas[arena] + u"-2"_s, played(pairs, trial::cpu(Difficulty::Hard)(pairs, 0)));
    }
    for (int drill = 1; drill <= drillCount; ++drill) {
        const Setup setup = trial::drillSetup(drill);
        write(u"drill-%1"_s.arg(drill),
              played(setup, [keys = trial::solveDrill(setup), tick = 0](const League& /*drill*/) mutable {
                  return keys.at(tick++);
              }));
    }
}
