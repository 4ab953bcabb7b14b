#include "app/platform/platform.h"

#include <QDir>
#include <QGuiApplication>
#include <QSocketNotifier>
#include <QStandardPaths>

#include <bit>
#include <set>

#include <alsa/asoundlib.h>
#include <csignal>
#include <link.h>
#include <malloc.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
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

using SegmentVisitor = std::function<void(std::span<const char>)>;

/// Visits the read-only parts of the program and its libraries. None can be unloaded meanwhile.
void forEachReadOnlySegment(SegmentVisitor visit)
{
    const auto visitLibrary = [](dl_phdr_info* library, std::size_t /*size*/, void* visitor) {
        for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
            if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0) {
                const auto* start = std::bit_cast<const char*>(library->dlpi_addr + segment.p_vaddr);
                (*static_cast<SegmentVisitor*>(visitor))({start, segment.p_filesz});
            }
        }
        return 0;
    };
    dl_iterate_phdr(visitLibrary, &visit);
}

} // namespace

void prepareProcess()
{
#ifdef __GLIBC__
    // Left alone, glibc keeps the room that the largest freed picture took, once for each thread.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    mallopt(M_ARENA_MAX, 1);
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

void releasePages(std::span<const char> bytes)
{
    const auto page = static_cast<std::size_t>(getpagesize());
    void* first = const_cast<char*>(bytes.data());
    std::size_t size = bytes.size();
    if (std::align(page, page, first, size)) {
        madvise(first, size / page * page, MADV_DONTNEED);
    }
}

void loadAndReleaseLibraries(const std::function<void()>& load)
{
    std::set<const char*> loadedBefore;
    forEachReadOnlySegment([&](std::span<const char> segment) { loadedBefore.insert(segment.data()); });
    load();
    forEachReadOnlySegment([&](std::span<const char> segment) {
        if (!loadedBefore.contains(segment.data())) {
            releasePages(segment);
        }
    });
}

bool displayAsksForFrames()
{
    return QGuiApplication::platformName().startsWith(u"wayland"_s);
}

} // namespace app::platform
