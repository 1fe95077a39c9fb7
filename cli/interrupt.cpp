#include "cli/interrupt.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>

#include <pthread.h>

#include "cli/commands.h"

namespace phasmid {
namespace {

constexpr int dismissal = SIGUSR2;

}  // namespace

Interrupt::Interrupt(std::optional<double> time_limit) {
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then an error like a full disk.
    sigemptyset(&signals_);
    for (const int signal : {SIGINT, SIGTERM, dismissal}) sigaddset(&signals_, signal);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    listener_ = std::jthread{[this] { listen(); }};
    if (!time_limit) return;
    timer_ = std::jthread{
        [this, limit = std::chrono::duration<double>{std::min(*time_limit, 1e9)}](const std::stop_token& dismissed) {
            std::mutex mutex;
            std::unique_lock lock{mutex};
            std::condition_variable_any{}.wait_for(lock, dismissed, limit, [] { return false; });
            source_.request_stop();
        }};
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
