#include "app/platform/platform.h"

#include <QDir>
#include <QGuiApplication>
#include <QSocketNotifier>
#include <QStandardPaths>

#include <alsa/asoundlib.h>
#include <csignal>
#include <malloc.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace app::platform {
namespace {

using namespace Qt::StringLiterals;

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...)
{
}

} // namespace

void prepareProcess()
{
#ifdef __GLIBC__
    // Left alone, glibc keeps the room that the largest freed picture took, once for each thread.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    mallopt(M_ARENA_MAX, 4); // With fewer, the threads that draw wait for each other.
#endif
    // SDL asks the sound server for so short a buffer that the music would crackle on a busy computer.
    setenv("PULSE_LATENCY_MSEC", "40", 0);
    // ALSA prints a page each time that the game looks for a sound device and finds none.
    snd_lib_error_set_handler(ignoreAlsaError);
}

void exitOnShutdownRequest()
{
    // A signal handler may do little more than write to a descriptor.
    static const int alarm = eventfd(0, EFD_CLOEXEC);
    auto* notifier = new QSocketNotifier(alarm, QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(signal, [](int) { eventfd_write(alarm, 1); });
    }
}

QString settingsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/space-birds"_s;
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/space-birds"_s;
}

bool mayHaveGpu()
{
    return !QDir(u"/dev/dri"_s).entryList({u"renderD*"_s}, QDir::System).isEmpty() ||
           QFile::exists(u"/dev/nvidiactl"_s);
}

bool passesDriverTest(const std::function<bool()>& test)
{
    constexpr unsigned patienceSeconds = 10;
    std::signal(SIGCHLD, SIG_DFL); // A launcher that ignores it would hide the child's verdict.
    const pid_t child = fork();
    if (child == 0) {
        const rlimit noCoreFile{};
        setrlimit(RLIMIT_CORE, &noCoreFile);
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg) {
                std::_Exit(EXIT_FAILURE);
            }
        });
        alarm(patienceSeconds);
        std::_Exit(test() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool displayAsksForFrames()
{
    return QGuiApplication::platformName().startsWith(u"wayland"_s);
}

} // namespace app::platform
