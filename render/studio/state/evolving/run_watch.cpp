#include "render/studio/state/evolving/run_watch.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/thread_pool.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/stages.h"
#include "engine/store/exports.h"

namespace phasmid {
namespace {

using namespace std::chrono_literals;

Result<RunView> read_view(const std::filesystem::path& folder) {
    Result<RunFolder> run = read_run(folder);
    if (!run) return pass_on(run);
    auto generations = run->record.generations();
    if (!generations) return pass_on(generations);
    // Scores of different epochs do not belong in one chart.
    const std::int64_t epoch = generations->empty() ? 1 : generations->back().epoch;
    for (Generation& generation : *generations) {
        if (generation.epoch != epoch) generation.best = generation.mean = std::nullopt;
    }
    auto champions = run->record.champions();
    if (!champions) return pass_on(champions);
    std::ranges::reverse(*champions);
    Result<Archive> archive = read_archive(*run);
    if (!archive) return pass_on(archive);
    return RunView{(folder / "").parent_path().filename().string(), std::make_shared<const Settings>(run->settings),
                   std::move(*generations), std::move(*champions), std::move(*archive)};
}

}  // namespace

Input RunView::input(const ScoredChild& birth) const {
    PoolEntry entry = to_pool_entry(birth, settings->credit);
    const auto own =
        birth.round == Round{} ? settings : std::make_shared<const Settings>(in_round(*settings, birth.round));
    SettingsLabel{*own}.vouch_for({&entry, 1});
    const std::int64_t id = birth.individual.id;
    return {std::move(entry), own->credit.name.empty() ? fmt::format("{} #{}", name, id) : own->credit.name_of(id),
            own};
}

Result<RunWatch> RunWatch::open(const std::filesystem::path& folder) {
    return read_view(folder).map([&](RunView view) {
        RunWatch watch;
        watch.folder_ = folder;
        watch.view_ = std::move(view);
        return watch;
    });
}

bool RunWatch::poll() {
    if (reading_.valid()) {
        if (reading_.wait_for(0s) == std::future_status::timeout) return false;
        Result<RunView> view = reading_.get();
        if (view) view_ = std::move(*view);
        return view.has_value();
    }
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;
    next_look_ = now + 200ms;

    // The summary is the last thing written each time the run is saved.
    std::error_code error;
    const auto written = std::filesystem::last_write_time(folder_ / "summary.json", error);
    if (!error && std::exchange(seen_, written) != written) reading_ = std::async(launch_policy(), read_view, folder_);
    return false;
}

}  // namespace phasmid
