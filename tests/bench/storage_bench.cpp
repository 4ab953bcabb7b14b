#include "app/verify_replay.h"
#include "game/run/playback.h"
#include "tests/app/storage/test_store.h"
#include "ui/pages/high_scores_page.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace Qt::StringLiterals;
using namespace samples;
using game::ModeId;
using game::ticksIn;

namespace {

constexpr int storedRuns = 10'000;
constexpr int tenHours = ticksIn(10 * 3600);

struct Cost {
    double wall = 0;
    double cpu = 0; ///< Of all threads.
};

Cost costOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    work();
    return {timer.nsecsElapsed() / 1e6, (std::clock() - start) * 1e3 / CLOCKS_PER_SEC};
}

void print(const char* what, Cost cost)
{
    std::printf("%-58s %9.2f %9.2f\n", what, cost.wall, cost.cpu);
}

void require(bool condition)
{
    if (!condition) {
        qFatal("The benchmark did not get the result that it is timing");
    }
}

void benchManyRuns()
{
    const DataFolder folder;
    QDir().mkpath(folder.runs);
    app::Run run = played({}, ticksIn(60));
    game::Random random(1);
    for (int number = 0; number < storedRuns; ++number) {
        run.date = firstDate.addSecs(random.below(100'000'000));
        run.replay.result = {game::Outcome::FinalScore, random.below(5000)};
        put(folder.runs + QString::number(number) + app::replaySuffix, app::encodeRun(run));
    }
    print("10,000 runs: start a listing and quit", costOf([&] { app::RunStore(folder.path).refresh(); }));
    std::optional<TestStore> store;
    print("10,000 runs: first listing, in the background", costOf([&] { store.emplace(folder); }));
    require(store->summaries().size() == storedRuns);
    put(folder.runs + u"new.sbreplay"_s, app::encodeRun(run));
    print("10,000 runs: later listing, in the background", costOf([&] {
              store->refresh();
              while (store->summaries().size() == storedRuns) {
                  QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
              }
          }));
    print("10,000 runs: look up a best", costOf([&] { require(store->best({}).has_value()); }));
    print("10,000 runs: open and paint High Scores", costOf([&] {
              QWidget view;
              view.resize(1280, 720);
              ui::HighScoresPage page(&view);
              page.setRuns(store->summaries(), {});
              page.open();
              view.grab();
          }));
}

void benchCheckpoint(const char* what, int ticks)
{
    const DataFolder folder;
    TestStore store(folder);
    const app::Run run = mouseRun(ticks);
    store.begin();
    Cost worst;
    for (int round = 0; round < 10; ++round) {
        const Cost cost = costOf([&] { store.keep(run); });
        worst = cost.wall > worst.wall ? cost : worst;
        store.settle();
    }
    require(store.problems.isEmpty());
    print(what, worst);
}

void benchSeeking(const char* what, const game::Replay& replay)
{
    game::Playback playback(replay);
    playback.seek(replay.ticks());
    game::Random random(1);
    Cost worst;
    for (int round = 0; round < 500; ++round) {
        const Cost cost = costOf([&] { playback.seek(random.below(replay.ticks())); });
        worst = cost.wall > worst.wall ? cost : worst;
    }
    std::printf("%s, %d min:\n", what, replay.ticks() / ticksIn(60));
    print("    worst of 500 seeks", worst);
}

void benchVerifying(const char* what, const QByteArray& bytes, int expectedStatus)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"run.sbreplay"_s);
    put(path, bytes);
    QString printed;
    QTextStream out(&printed);
    print(what, costOf([&] { require(app::verifyReplayFile(path, out, out) == expectedStatus); }));
}

/// As long as a file may be and nearly as large, with its only fault at the very end.
QByteArray costliestForgery()
{
    const QByteArray body = QByteArray::fromHex("8f04 4040 0000").repeated(2 * game::maxRunTicks);
    const game::RunSummary claim{.setup = {ModeId::League}, .ticks = game::maxRunTicks};
    return sealed(claim, body);
}

} // namespace

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    std::printf("%-58s %9s %9s\n", "", "wall ms", "CPU ms");
    benchManyRuns();
    benchCheckpoint("Checkpoint 20 min of mouse play, worst wait for the game", ticksIn(20 * 60));
    benchCheckpoint("Checkpoint 10 h of mouse play, worst wait for the game", tenHours);
    benchVerifying("Verify 1 min of League", app::encodeRun(endlessMatch(ticksIn(60))), 0);
    benchVerifying("Verify 10 h of League", app::encodeRun(endlessMatch(tenHours)), 0);
    benchVerifying("Refuse the costliest forgery", costliestForgery(), 2);
    benchSeeking("League", endlessMatch(ticksIn(20 * 60)).replay);
    benchSeeking("Campaign", played({ModeId::Campaign}, ticksIn(20 * 60)).replay);

    const app::Run match = played({ModeId::League, game::Difficulty::Hard}, ticksIn(600));
    const qsizetype headerSize = app::encodeHeader({match.summary()}).size();
    std::printf("A match of two Hard CPUs, scaled to ten minutes: %lld bytes\n",
                (app::encodeRun(match).size() - headerSize) * ticksIn(600) / match.replay.ticks() +
                    headerSize);
}
