#include "engine/run/ecosystem_run.h"

#include <chrono>

#include "base/format.h"
#include "base/output.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/run/ecosystem_exports.h"
#include "engine/run/founding.h"
#include "engine/store/layout.h"
#include "engine/store/world_record.h"

namespace phasmid {
namespace {

using WallClock = std::chrono::steady_clock;

constexpr std::chrono::seconds least_save_interval{2};
/// After a stop request a world has this long to reach a checkpoint.
constexpr std::chrono::milliseconds time_to_checkpoint{700};

class WorldRun {
public:
    WorldRun(RunFolder& run, Ecosystem& ecosystem, const WorldRunOptions& options)
        : run_(run), ecosystem_(ecosystem), options_(options) {}

    Result<bool> run() {
        const Result<StoredState> earlier = read_state(run_.record);
        if (!earlier) return pass_on(earlier);
        earlier_seconds_ = earlier->seconds;
        // A world that has only just been loaded is not saved again, which would round its bodies a second time.
        Status status = earlier->world.empty() ? save(true) : export_files(*earlier);
        if (status && !has_ended()) status = note_revision();
        for (bool is_over = is_last(); status && !is_over;) {
            if (!live_to_checkpoint()) return false;
            if (options_.report) options_.report(ecosystem_);
            is_over = is_last();
            if (is_over || WallClock::now() >= next_save_) status = save(is_over);
        }
        return status.map([&] { return has_ended(); });
    }

private:
    [[nodiscard]] bool has_ended() const { return phasmid::has_ended(ecosystem_, run_.settings.ecosystem); }
    [[nodiscard]] bool is_last() const { return has_ended() || options_.stop.stop_requested(); }
    [[nodiscard]] Patience patience(bool must) const { return {must, options_.stop, options_.warn, options_.pulse}; }

    /// A world has no scores to keep apart, but its record should say from whom on the simulation was another.
    Status note_revision() {
        return run_.record.last_epoch().and_then([&](const Epoch& last) -> Status {
            if (last.revision == score_revision) return {};
            const Epoch next{last.number + 1, ecosystem_.state.next_id, std::string{version()}, score_revision};
            if (options_.warn) {
                options_.warn({.message = fmt::format("Phasmid {} simulates otherwise than {} did, so this world goes "
                                                      "on differently than it would have",
                                                      version(), printable(last.version))});
            }
            return run_.record.write([&] { return run_.record.add_epoch(next); }, patience(true)).map([](bool) {});
        });
    }

    /// Returns false if it was given up on the way.
    bool live_to_checkpoint() {
        WallClock::time_point deadline = WallClock::time_point::max();
        do {
            if (options_.pulse) options_.pulse();
            if (options_.stop.stop_requested()) deadline = std::min(deadline, WallClock::now() + time_to_checkpoint);
            if (WallClock::now() > deadline) return false;
            finish_tick(ecosystem_);
            unsaved_.insert(unsaved_.end(), ecosystem_.obituaries.begin(), ecosystem_.obituaries.end());
        } while (!is_at_checkpoint(ecosystem_));
        return true;
    }

    Status save(bool must) {
        const WallClock::time_point before = WallClock::now();
        const StoredState stored{write_world(run_.settings, save_world(ecosystem_)),
                                 earlier_seconds_ + std::chrono::duration<double>(before - started_).count()};
        const Result<bool> is_saved = write_state(run_.record, stored, unsaved_, patience(must));
        if (!is_saved) return pass_on(is_saved);
        if (*is_saved) unsaved_.clear();
        Status status = *is_saved ? export_files(stored) : Status{};
        // Saving never takes more than a small share of the time.
        const WallClock::duration rest = *is_saved ? 50 * (WallClock::now() - before) : WallClock::duration{};
        next_save_ = WallClock::now() + std::max<WallClock::duration>(least_save_interval, rest);
        return status;
    }

    Status export_files(const StoredState& stored) {
        return write_file(run_.path / run_file::world, stored.world).and_then([&] {
            return write_world_exports(run_, ecosystem_, stored.seconds);
        });
    }

    RunFolder& run_;
    Ecosystem& ecosystem_;
    const WorldRunOptions& options_;
    std::vector<Obituary> unsaved_;
    double earlier_seconds_ = 0;
    WallClock::time_point started_ = WallClock::now();
    WallClock::time_point next_save_ = started_ + least_save_interval;
};

}  // namespace

bool is_ecosystem_run(const std::string& folder) {
    const Result<RunFolder> run = read_run(folder);
    return run && run->settings.ecosystem.is_on();
}

bool holds_world(const std::string& argument) {
    return argument.ends_with(world_extension) || is_ecosystem_run(argument);
}

bool has_ended(const Ecosystem& ecosystem, const EcosystemSettings& settings) {
    return ecosystem.inhabitants.empty() || ecosystem.generation() >= settings.generations ||
           ecosystem.time() >= settings.duration;
}

Result<LivingWorld> world_of_run(RunFolder& run) {
    const Result<StoredState> stored = read_state(run.record);
    if (!stored) return pass_on(stored);
    Result<LivingWorld> world = stored->world.empty() ? found_world(run.settings)
                                                      : read_world(stored->world, "the world in " + run.path.string());
    if (world) world->settings = run.settings;  // Its end may have been put off since.
    return world;
}

Result<bool> run_world(RunFolder& run, Ecosystem& ecosystem, const WorldRunOptions& options) {
    ecosystem.threads = options.threads;
    return WorldRun{run, ecosystem, options}.run();
}

}  // namespace phasmid
