#include "cli/signals.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <string_view>
#include <tuple>

#include <unistd.h>

#include "cli/commands.h"

namespace phasmid {
namespace {

using namespace std::chrono_literals;

constexpr auto grace = 1500ms;
/// Some launchers deliver one Ctrl-C twice, to the process and to its group.
constexpr auto echo_time = 300ms;

[[noreturn]] void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    std::raise(signal);
    std::_Exit(128 + signal);  // The first process of a container is not ended by its own signals.
}

}  // namespace

Signals::Signals() {
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then an error like a full disk.
    sigemptyset(&handled_);
    for (const int signal : {SIGINT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU}) sigaddset(&handled_, signal);
    // Under nohup a command is meant to outlive its terminal.
    if (struct sigaction hangup{}; sigaction(SIGHUP, nullptr, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaddset(&handled_, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &handled_, nullptr);
    listener_ = std::jthread{[this] { listen(); }};
}

Signals::~Signals() {
    is_dismissed_ = true;
    pthread_kill(listener_.native_handle(), SIGUSR2);
}

std::stop_token Signals::defer(Care care, std::optional<double> time_limit) {
    care_ = care;
    // Ctrl-C also ends whatever reads the messages, such as tee.
    if (care != Care::tidies) std::signal(SIGPIPE, SIG_IGN);
    if (time_limit) {
        timer_ = std::jthread{[this, limit = std::chrono::duration<double>{*time_limit}](const std::stop_token& over) {
            std::mutex mutex;
            std::unique_lock lock{mutex};
            std::condition_variable_any{}.wait_for(lock, over, limit, [] { return false; });
            stop_.request_stop();
        }};
    }
    return stop_.get_token();
}

void Signals::finish() const {
    if (caught_ != 0 && care_.load() == Care::tidies) die_of(caught_);
}

void Signals::listen() {
    int signal = 0;
    if (sigwait(&handled_, &signal) != 0 || is_dismissed_) return;
    if (!care_.load()) die_of(signal);
    caught_ = signal;
    stop_.request_stop();

    const auto first = std::chrono::steady_clock::now();
    constexpr timespec tick{.tv_sec = 0, .tv_nsec = 20'000'000};
    while (!is_dismissed_) {
        const bool is_ctrl_c = sigtimedwait(&handled_, nullptr, &tick) == SIGINT;
        const auto waited = std::chrono::steady_clock::now() - first;
        if ((is_ctrl_c && waited > echo_time) || (waited > grace && care_.load() != Care::keeps)) give_up();
    }
}

void Signals::give_up() const {
    if (care_.load() != Care::saves) die_of(caught_);
    // Not through stdio, whose lock the command may hold.
    constexpr std::string_view farewell = "\nStopped before the latest work was saved. Going on does it again.\n";
    std::ignore = write(STDERR_FILENO, farewell.data(), farewell.size());
    std::_Exit(static_cast<int>(Exit::stopped));
}

}  // namespace phasmid
