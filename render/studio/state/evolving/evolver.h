// Evolution in the background, into an ordinary run folder.
#pragma once

#include <filesystem>
#include <future>
#include <mutex>
#include <stop_token>

#include "engine/settings/settings.h"

namespace phasmid {

struct RunFolder;

class Evolver {
public:
    Evolver() = default;
    Evolver(const Evolver&) = delete;
    Evolver& operator=(const Evolver&) = delete;
    /// Stops the run, which can be resumed.
    ~Evolver() { pause(); }

    /// Makes the next free folder `parent/name-N`, and returns it. Any earlier run is stopped first.
    [[nodiscard]] Result<std::filesystem::path> start(const Settings& settings, const std::filesystem::path& parent,
                                                      std::string_view name, int threads);

    /// Goes on with a run until it has made this many evaluations.
    [[nodiscard]] Status resume(const std::filesystem::path& folder, std::int64_t evaluations, int threads);

    void pause() { stop_.request_stop(); }
    [[nodiscard]] bool is_running() const { return running_.valid(); }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Notices the run's end, and returns its error if it had one.
    [[nodiscard]] Status poll();

    /// What the run has had to say since the last call.
    [[nodiscard]] std::vector<Diagnostic> take_warnings();

private:
    void launch(RunFolder run, int threads);
    void stop_and_wait();

    std::filesystem::path folder_;
    std::mutex mutex_;
    std::vector<Diagnostic> warnings_;
    std::stop_source stop_;
    std::future<Status> running_;
};

/// A seed that differs from one call to the next, and is short enough to note down.
[[nodiscard]] std::int64_t fresh_seed();

}  // namespace phasmid
