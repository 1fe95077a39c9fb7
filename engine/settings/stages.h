// What changes as a search goes on: stages, each with some settings of its own, and the layouts of each round.
#pragma once

#include "engine/settings/setting.h"

namespace phasmid {

inline constexpr int most_stages = 99;

/// The layouts from these on are no run's to evolve in. Each is added to `trial.layout`.
inline constexpr std::int64_t choosing_layouts = 1'000'000'000'000;
inline constexpr std::int64_t testing_layouts = 2 * choosing_layouts;
inline constexpr std::int64_t auditing_layouts = 3 * choosing_layouts;

[[nodiscard]] bool may_differ_by_stage(const Setting& setting);

/// The numbers of those that a run goes through, in order, and then 0.
[[nodiscard]] std::vector<std::int64_t> stage_numbers(const Settings& settings);

/// With no stages left in it. Its `search.evaluations` is the stage's own length.
[[nodiscard]] Settings in_stage(Settings settings, std::int64_t stage);
[[nodiscard]] Settings in_round(const Settings& settings, const Round& round);

/// Of settings that are `in_stage`.
[[nodiscard]] bool renews_layouts(const Settings& settings);

/// Whether a run's children are measured under anything but its own settings.
[[nodiscard]] bool has_rounds(const Settings& settings);

/// Each must end, and suit the search.
[[nodiscard]] Status check_stages(const Settings& settings);

}  // namespace phasmid
