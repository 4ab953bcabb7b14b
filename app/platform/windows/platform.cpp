#include "app/platform/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <qt_windows.h>

#include <cstdio>

namespace app::platform {
namespace {

using namespace Qt::StringLiterals;

/// Windows gives a windowed program no streams, except those that were sent to a file or a pipe.
void useParentsConsole()
{
    const bool hasOutput = _fileno(stdout) >= 0;
    const bool hasErrors = _fileno(stderr) >= 0;
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    if (!hasOutput) {
        std::freopen("CONOUT$", "w", stdout);
    }
    if (!hasErrors) {
        std::freopen("CONOUT$", "w", stderr);
    }
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });
}

BOOL WINAPI leaveEventLoop(DWORD /*request*/)
{
    QMetaObject::invokeMethod(QCoreApplication::instance(), [] { QCoreApplication::exit(); });
    Sleep(INFINITE); // Windows would end the program as soon as this returned.
    return TRUE;
}

} // namespace

void prepareProcess()
{
    useParentsConsole();
}

// This is for a console's requests. Qt answers a log-off with commitDataRequest().
void exitOnShutdownRequest()
{
    SetConsoleCtrlHandler(leaveEventLoop, TRUE);
}

QString settingsFolder()
{
    return dataFolder();
}

// QStandardPaths ignores the variable, which lets a player or a test keep the files elsewhere.
QString dataFolder()
{
    return QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA", QDir::homePath())) + u"/space-birds"_s;
}

bool mayHaveGpu()
{
    return true;
}

// Here Qt tests the driver itself, and reports a broken one as a context that cannot be made.
bool passesDriverTest(const std::function<bool()>& /*test*/)
{
    return true;
}

bool displayAsksForFrames()
{
    return false;
}

} // namespace app::platform
