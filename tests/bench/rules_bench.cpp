// Times the rules alone, on the stored runs.

#include "app/storage/run_file.h"
#include "game/run/playback.h"
#include "tests/runs/stored_run.h"

#include <QElapsedTimer>
#include <cstdio>

int main()
{
    for (const char* mode : {"classic", "league", "campaign", "daily"}) {
        const QString path = storedRun(mode);
        const auto read = app::readRun(path);
        const auto* run = std::get_if<app::Run>(&read);
        if (!run) {
            qFatal("Cannot read %s", qPrintable(path));
        }
        double ticks = 0;
        QElapsedTimer timer;
        for (timer.start(); timer.elapsed() < 1000;) {
            ticks += game::verify(run->replay).tick;
        }
        std::printf("%-10s %6.1f million ticks a second\n", mode, ticks / timer.nsecsElapsed() * 1e3);
    }
}
