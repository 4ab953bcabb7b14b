// Writes the replay files that the benchmarks, the pictures and tests/runs are made from.
// Usage: make_runs FOLDER

#include "tests/app/storage/sample_runs.h"
#include "tests/game/campaign/trials.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace samples;
using namespace game;

namespace {

/// The densest phase in the game, with a weak weapon so that it lasts.
Setup densestPhase()
{
    using namespace campaign;
    Setup setup = practiceOf(extraStage, campaignOn(Difficulty::Expert, 1), Target::Boss);
    setup.set(phaseOption, static_cast<int>(BossPhaseId::SpiralGalaxy));
    setup.set(livesOption, livesOption.highest);
    setup.set(weaponLevelOption, 1);
    return setup;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2 || !QDir().mkpath(QFile::decodeName(argv[1]))) {
        qCritical("Usage: make_runs FOLDER");
        return EXIT_FAILURE;
    }
    const auto write = [folder = QDir(QFile::decodeName(argv[1]))](const QString& name, app::Run run) {
        run.name = u"Autopilot"_s;
        if (const auto failure = app::writeRun(folder.filePath(name + app::replaySuffix), run)) {
            qFatal("%s", qPrintable(*failure));
        }
    };
    const auto finished = [](const Setup& setup, int ticks) {
        auto session = Session::resume(played(setup, ticks).replay);
        if (!session) {
            qFatal("A run that was just played cannot be taken up");
        }
        Events unheard;
        session->end(unheard);
        return app::Run{.date = firstDate, .replay = session->replay(), .facts = session->mode().facts()};
    };
    constexpr int anHour = ticksIn(3600);
    write(u"classic"_s, finished({.seed = 1}, ticksIn(60)));
    write(u"league"_s, finished({.mode = ModeId::League, .difficulty = Difficulty::Hard, .seed = 1}, anHour));
    write(u"campaign"_s, finished({.mode = ModeId::Campaign, .seed = 1}, anHour));
    write(u"daily"_s, finished({.mode = ModeId::Daily, .seed = 20270101}, anHour));
    write(u"densest"_s, finished(densestPhase(), anHour));
    write(u"twenty-minutes"_s, endlessMatch(anHour / 3));
    write(u"ten-hours"_s, endlessMatch(10 * anHour));
}
