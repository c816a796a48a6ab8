#include "app/termination.h"

#include <QSocketNotifier>

#include <csignal>
#include <sys/eventfd.h>

namespace reckoner::app {
namespace {

// A signal handler may do next to nothing, so it only wakes the event loop.
volatile std::sig_atomic_t terminationEvent = -1;

} // namespace

void onTermination(QObject& owner, std::function<void()> leave) {
    terminationEvent = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (terminationEvent < 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(terminationEvent, QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [notifier, act = std::move(leave)] {
        notifier->setEnabled(false);
        act();
    });
    struct sigaction action{};
    action.sa_handler = [](int) { eventfd_write(terminationEvent, 1); };
    // A second signal ends a program that is stuck.
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // One that was started to ignore a signal, as by nohup, goes on doing so.
        struct sigaction before{};
        if (sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(number, &action, nullptr);
        }
    }
}

} // namespace reckoner::app
