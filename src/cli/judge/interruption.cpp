#include "cli/judge/interruption.h"

#include <atomic>
#include <csignal>

namespace reckoner::cli {
namespace {

std::atomic<int> caughtSignal = 0;

void handleEndingSignals(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, handler);
    }
}

} // namespace

Interruption::Interruption()
    : watcher_([this](const std::stop_token& finished) {
          // A signal handler may not request a stop itself.
          while (!finished.stop_requested() && caughtSignal == 0) {
              std::this_thread::sleep_for(std::chrono::milliseconds(10));
          }
          source_.request_stop();
      }) {
    handleEndingSignals([](int number) { caughtSignal = number; });
}

Interruption::~Interruption() {
    handleEndingSignals(SIG_DFL);
    if (caughtSignal != 0) {
        std::raise(caughtSignal);
    }
}

} // namespace reckoner::cli
