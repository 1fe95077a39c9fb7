// The one handler of all signals that ask the program to end.
#pragma once

#include <atomic>
#include <csignal>
#include <optional>
#include <stop_token>
#include <thread>

namespace phasmid {

/// SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2 and SIGXCPU all mean the same: stop. That ends the process at once, unless
/// the command has said that it has something to put in order first. A second Ctrl-C always does.
class Signals {
public:
    /// What a command does about a stop request.
    enum class Care {
        tidies,  ///< It removes its draft. Then, or after the grace at the latest, the signal ends the process.
        saves,   ///< It saves a run, and exits by itself. After the grace it is ended, and the run redoes the rest.
        keeps,   ///< It saves work that cannot be redone, and gets all the time that this takes.
    };

    /// Make it before any other thread, as threads inherit which signals are held back.
    Signals();
    ~Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;

    /// From now on a signal requests a stop through the token. So does the passing of `time_limit` seconds.
    std::stop_token defer(Care care, std::optional<double> time_limit = {});

    /// Once the command has returned: ends the process by the signal that it was tidying up for, if there was one.
    void finish() const;

private:
    void listen();
    [[noreturn]] void give_up() const;

    sigset_t handled_{};
    std::atomic<std::optional<Care>> care_;
    std::atomic<int> caught_ = 0;
    std::atomic<bool> is_dismissed_ = false;
    std::stop_source stop_;
    std::jthread timer_;
    std::jthread listener_;
};

}  // namespace phasmid
