// Writes runs of the newest rules of Campaign and Daily, for every bird, difficulty and way of starting, and
// the table that stored_runs_test checks them against. Once those rules are released, their runs stay.
// Usage: make_campaign_runs FOLDER

#include "game/daily/ruleset.h"
#include "tests/app/storage/sample_runs.h"
#include "tests/game/campaign/trials.h"

#include <QDir>
#include <QTextStream>

using namespace Qt::StringLiterals;
using namespace game;
using namespace game::campaign;

namespace {

using Setups = std::vector<std::pair<QString, Setup>>;

Setup with(Setup setup, const Option& option, auto value)
{
    setup.set(option, static_cast<int>(value));
    return setup;
}

Setups allSetups()
{
    const QStringList birds{u"cardinal"_s, u"swift"_s, u"owl"_s};
    const QStringList levels{u"easy"_s, u"normal"_s, u"hard"_s, u"expert"_s};
    Setups setups;
    int seed = 0;
    for (int bird = 0; bird < birdKindCount; ++bird) {
        for (int level = 0; level < levels.size(); ++level) {
            const Setup setup = campaignOn(allDifficulties.at(level), ++seed, allBirds.at(bird));
            setups.emplace_back(birds[bird] + u'-' + levels[level], with(setup, storyOption, level % 2));
        }
    }
    Setup partners = campaignOn(Difficulty::Expert, ++seed, BirdKind::Swift);
    partners.players = 2;
    partners.seats[1].character = static_cast<int>(BirdKind::Owl);
    Setup retry = campaignOn(Difficulty::Normal, ++seed);
    retry.entry = Entry::Retry;
    retry.firstStage = 4;
    const Setup hard = campaignOn(Difficulty::Hard, ++seed, BirdKind::Owl);
    const Setup boss = with(practiceOf(5, hard, Target::Boss), livesOption, 6);
    const Setup phase = with(with(boss, phaseOption, BossPhaseId::Checkmate), weaponLevelOption, 2);
    setups.insert(setups.end(),
                  {{u"partners"_s, partners},
                   {u"retry"_s, retry},
                   {u"boss-rush"_s,
                    with(campaignOn(Difficulty::Normal, 2, BirdKind::Swift), routeOption, Route::BossRush)},
                   {u"extra"_s, with(campaignOn(Difficulty::Normal, ++seed), routeOption, Route::Extra)},
                   {u"practice-stage"_s, practiceOf(3, hard)},
                   {u"practice-mid-boss"_s, practiceOf(extraStage, hard, Target::MidBoss)},
                   {u"practice-boss"_s, boss},
                   {u"practice-phase"_s, with(phase, weaponOption, Weapon::Homing)}});
    for (int day = 1; day <= std::ssize(daily::rulesetOf(latestRules).twists); ++day) {
        setups.emplace_back(u"daily-%1"_s.arg(day),
                            dailyOf(20270100 + day, birdFor(day / birdKindCount + day)));
    }
    return setups;
}

/// With a person's delay. Odd seeds get the greedy autopilot.
app::Run played(const Setup& setup)
{
    const auto style = setup.seed % 2 == 0 ? Autopilot::Style::Careful : Autopilot::Style::Greedy;
    Autopilot first(0, humanDelayTicks, style);
    Autopilot second(1, humanDelayTicks, style);
    Session session(setup);
    for (Events unheard; !session.replay().result.over(); unheard.clear()) {
        const World& world = session.mode().as<Shooter>().world();
        session.step({first.decide(world), second.decide(world)}, unheard);
    }
    return {.name = u"Autopilot"_s,
            .date = samples::firstDate,
            .replay = session.replay(),
            .facts = session.mode().facts()};
}

} // namespace

int main(int argc, char** argv)
{
    const QDir folder(argc == 2 ? QFile::decodeName(argv[1]) : QString());
    QFile tableFile(folder.filePath(u"results.tsv"_s));
    if (argc != 2 || !folder.mkpath(u"."_s) || !tableFile.open(QIODevice::WriteOnly)) {
        qCritical("Usage: make_campaign_runs FOLDER");
        return EXIT_FAILURE;
    }
    QTextStream table(&tableFile);
    table << "run\tticks\toutcome\tscore\trival_score\n";
    for (const auto& [name, setup] : allSetups()) {
        const app::Run run = played(setup);
        if (const auto failure =
                app::writeRun(folder.filePath(name + QLatin1StringView(app::replaySuffix)), run)) {
            qFatal("%s", qPrintable(*failure));
        }
        table << name << '\t' << run.replay.ticks() << '\t' << static_cast<int>(run.replay.result.outcome)
              << '\t' << run.replay.result.score << "\t0\n";
    }
}
