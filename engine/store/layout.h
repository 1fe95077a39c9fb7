// The names of the files in a run's folder and in a sweep's. docs/runs.md and docs/sweeps.md say what each holds.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace phasmid {

namespace run_file {

inline constexpr std::string_view experiment = "experiment.toml";
inline constexpr std::string_view record = "run.sqlite";
inline constexpr std::string_view journal = "run.sqlite-journal";
inline constexpr std::string_view lock = ".lock";
inline constexpr std::string_view progress = "progress.csv";
inline constexpr std::string_view summary = "summary.json";
inline constexpr std::string_view best = "best.gen";
inline constexpr std::string_view second = "second.gen";
inline constexpr std::string_view earlier = "earlier.gen";
inline constexpr std::string_view front = "front.gen";
inline constexpr std::string_view map = "map.gen";
inline constexpr std::string_view founders = "founders.gen";
inline constexpr std::string_view species = "species.csv";
inline constexpr std::string_view control = "control.gen";
inline constexpr std::string_view control_progress = "control.csv";
inline constexpr std::string_view world = "latest.world";

inline constexpr std::array all{experiment, record,  journal,          lock,  progress, summary,
                                best,       second,  earlier,          front, map,      founders,
                                species,    control, control_progress, world};

}  // namespace run_file

namespace sweep_file {

inline constexpr std::string_view plan = "plan.toml";
inline constexpr std::string_view results = "results.csv";
inline constexpr std::string_view turn = ".turn";

inline constexpr std::array all{plan, results, turn};

}  // namespace sweep_file

[[nodiscard]] bool is_run_folder(const std::filesystem::path& path);
[[nodiscard]] bool is_sweep_folder(const std::filesystem::path& path);

}  // namespace phasmid
