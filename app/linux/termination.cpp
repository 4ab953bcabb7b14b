#include "app/linux/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <csignal>
#include <sys/eventfd.h>

namespace app {

void exitOnTerminationSignals()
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

} // namespace app
