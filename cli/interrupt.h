#pragma once

#include <csignal>
#include <optional>
#include <stop_token>
#include <thread>

namespace phasmid {

/// While it lives, Ctrl-C or SIGTERM becomes a stop request. A second Ctrl-C ends the process at once.
/// Make it before any other thread, as threads inherit which signals are held back.
class Interrupt {
public:
    /// After `time_limit` seconds, if that is given, it requests a stop by itself.
    explicit Interrupt(std::optional<double> time_limit = {});
    ~Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    void listen();

    sigset_t signals_{};
    std::stop_source source_;
    std::jthread listener_;
    std::jthread timer_;
};

}  // namespace phasmid
