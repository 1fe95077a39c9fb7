#include "cli/interrupt.h"

#include <chrono>
#include <cstdlib>

#include <pthread.h>

#include "cli/commands.h"

namespace phasmid {
namespace {

constexpr int dismissal = SIGUSR2;

}  // namespace

Interrupt::Interrupt() {
    sigemptyset(&signals_);
    for (const int signal : {SIGINT, SIGTERM, dismissal}) sigaddset(&signals_, signal);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    listener_ = std::jthread{[this] { listen(); }};
}

Interrupt::~Interrupt() {
    pthread_kill(listener_.native_handle(), dismissal);
}

void Interrupt::listen() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point first;
    for (int signal = 0; sigwait(&signals_, &signal) == 0 && signal != dismissal;) {
        // Some launchers deliver one Ctrl-C twice, to the process and to its group.
        if (source_.request_stop()) {
            first = Clock::now();
        } else if (signal == SIGINT && Clock::now() - first > std::chrono::milliseconds{300}) {
            std::_Exit(static_cast<int>(Exit::stopped));
        }
    }
}

}  // namespace phasmid
