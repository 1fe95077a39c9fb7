#include "engine/run/world/world_run.h"

#include <chrono>

#include "base/output.h"
#include "engine/run/world/founding.h"
#include "engine/run/world/world_exports.h"

namespace phasmid {
namespace {

using WallClock = std::chrono::steady_clock;

constexpr std::chrono::seconds least_save_interval{2};

struct StoredState {
    std::string world;  ///< Empty if there is none yet.
    double seconds = 0;
};

Result<StoredState> read_state(Database& database) {
    StoredState stored;
    const auto read = [&](Row row) { stored = {row.text(), row.real().value_or(0)}; };
    return database.run("SELECT state, seconds FROM world", {}, read).map([&] { return std::move(stored); });
}

Status insert_life(Database& database, const Obituary& obituary) {
    const Life& life = obituary.life;
    const PoolEntry entry = entry_of(*obituary.genes, "");
    const auto parent = [&](int i) { return life.parents[i] != 0 ? Cell{life.parents[i]} : Cell{}; };
    const auto layer = [&](std::string_view name) {
        const Field* field = entry.object.find(name);
        return field != nullptr ? Cell{field->value} : Cell{};
    };
    return database.run("INSERT INTO lives VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        {life.id, parent(0), parent(1), life.generation, life.species, name_of(life.sex), life.born,
                         obituary.died, death_names[static_cast<int>(obituary.cause)], life.children, obituary.eaten,
                         entry.genotype(), layer("mind"), layer("temperament")});
}

Status export_run(const RunFolder& run, const Ecosystem& ecosystem, const StoredState& stored) {
    return write_file(run.path / "latest.world", stored.world).and_then([&] {
        return write_world_exports(run, ecosystem, stored.seconds);
    });
}

Status save_run(RunFolder& run, Ecosystem& ecosystem, const std::vector<Obituary>& obituaries, double seconds) {
    const StoredState stored{write_world(run.settings, save_world(ecosystem)), seconds};
    Database& database = run.record.database();
    const Status recorded = database.transaction([&] {
        Status status = database.run("INSERT OR REPLACE INTO world VALUES (1, ?, ?)", {Blob{stored.world}, seconds});
        for (const Obituary& obituary : obituaries) {
            if (status) status = insert_life(database, obituary);
        }
        return status;
    });
    return recorded.and_then([&] { return export_run(run, ecosystem, stored); });
}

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
    const Result<StoredState> stored = read_state(run.record.database());
    if (!stored) return pass_on(stored);
    Result<LivingWorld> world = stored->world.empty() ? found_world(run.settings)
                                                      : read_world(stored->world, "the world in " + run.path.string());
    if (world) world->settings = run.settings;  // Its end may have been put off since.
    return world;
}

Status run_world(RunFolder& run, Ecosystem& ecosystem, const std::stop_token& stop,
                 const std::function<void(const Ecosystem&)>& report) {
    const Result<StoredState> earlier = read_state(run.record.database());
    if (!earlier) return pass_on(earlier);
    const auto is_last = [&] { return has_ended(ecosystem, run.settings.ecosystem) || stop.stop_requested(); };
    const bool is_new = earlier->world.empty();
    // A world that has only just been loaded is not saved again, which would round its bodies a second time.
    Status status = is_new ? save_run(run, ecosystem, {}, 0) : export_run(run, ecosystem, *earlier);

    const WallClock::time_point started = WallClock::now();
    WallClock::time_point next_save = started + least_save_interval;
    std::vector<Obituary> unsaved;
    for (bool is_over = is_last(); status && !is_over;) {
        do {
            finish_tick(ecosystem);
            unsaved.insert(unsaved.end(), ecosystem.obituaries.begin(), ecosystem.obituaries.end());
        } while (!is_at_checkpoint(ecosystem));
        if (report) report(ecosystem);

        is_over = is_last();
        const WallClock::time_point now = WallClock::now();
        if (!is_over && now < next_save) continue;
        const double seconds = earlier->seconds + std::chrono::duration<double>(now - started).count();
        status = save_run(run, ecosystem, std::exchange(unsaved, {}), seconds);
        // Saving never takes more than a small share of the time.
        next_save =
            WallClock::now() + std::max<WallClock::duration>(least_save_interval, 50 * (WallClock::now() - now));
    }
    return status;
}

}  // namespace phasmid
