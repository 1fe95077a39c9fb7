#include "render/studio/state/evolving/evolver.h"

#include <random>

#include "engine/run/prepare.h"
#include "render/studio/state/background.h"

namespace phasmid {

Result<std::filesystem::path> Evolver::start(const Settings& settings, const std::filesystem::path& parent,
                                             std::string_view name, int threads) {
    std::vector<Diagnostic> warnings;
    const Result<Settings> prepared = prepare_run(settings, warnings);
    if (!prepared) return pass_on(prepared);
    stop_and_wait();
    std::ranges::copy_if(warnings, std::back_inserter(warnings_), std::not_fn(&Diagnostic::is_note));
    Result<RunFolder> run =
        make_numbered_folder(parent, name).and_then([&](const auto& path) { return create_run(path, *prepared); });
    if (!run) return pass_on(run);
    launch(std::move(*run), threads);
    return folder_;
}

Status Evolver::resume(const std::filesystem::path& folder, std::int64_t evaluations, int threads) {
    stop_and_wait();
    Result<RunFolder> run = reopen_run(folder);
    if (!run) return pass_on(run);
    if (Status status = check_function(run->settings, {}); !status) return status;
    Settings wanted = run->settings;
    wanted.search.evaluations = evaluations;
    if (Status status = set_budget(*run, wanted); !status) return status;
    launch(std::move(*run), threads);
    return {};
}

Status Evolver::poll() {
    if (!running_.valid() || running_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return {};
    return running_.get();
}

std::vector<Diagnostic> Evolver::take_warnings() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(warnings_, {});
}

void Evolver::launch(RunFolder run, int threads) {
    folder_ = run.path;
    stop_ = {};
    const auto warn = [this](const Diagnostic& warning) {
        const std::scoped_lock lock{mutex_};
        warnings_.push_back(warning);
    };
    running_ = start_evolving(std::move(run), {.threads = threads, .stop = stop_.get_token(), .warn = warn});
}

void Evolver::stop_and_wait() {
    pause();
    running_ = {};
}

std::int64_t fresh_seed() {
    return std::random_device{}() % 1000000;
}

}  // namespace phasmid
