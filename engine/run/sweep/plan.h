// What a sweep consists of: conditions, each run once for each of its seeds.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/settings/defaults.h"
#include "engine/settings/settings.h"

namespace phasmid {

inline constexpr std::size_t max_conditions = 1000;
inline constexpr std::size_t max_sweep_runs = 100'000;

/// The name of the one arm of a sweep that names none.
inline constexpr std::string_view default_arm = "base";

struct GridValue {
    std::string key;  ///< A setting's, or "experiment".
    std::string value;
};

/// One arm at one point of the grid.
struct Condition {
    std::string arm;
    std::vector<GridValue> grid;
    Settings settings;  ///< They need no other file. Their seed means nothing.
    std::vector<std::int64_t> seeds;
    int defaults = defaults_edition;  ///< A sweep keeps the edition that it began with.

    /// For people: "ga, search.population=50".
    [[nodiscard]] std::string name() const;

    /// Within the sweep's folder: "runs/ga/search.population=50". The same condition always has the same one, however
    /// the sweep file is rearranged, and no name can lead out of the folder.
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] std::filesystem::path folder(std::int64_t seed) const;
};

using SweepPlan = std::vector<Condition>;

/// Share `number` of `count`, from 1, of all the runs or of those with one seed.
struct Shard {
    int number = 1;
    int count = 1;
    std::optional<std::int64_t> seed;
};

struct PlannedRun {
    const Condition* condition = nullptr;
    std::int64_t seed = 0;

    [[nodiscard]] std::filesystem::path folder() const { return condition->folder(seed); }
};

/// Condition by condition, dealt out to the shards in turn. They point into `plan`.
[[nodiscard]] std::vector<PlannedRun> runs_of(const SweepPlan& plan, Shard shard = {});

}  // namespace phasmid
