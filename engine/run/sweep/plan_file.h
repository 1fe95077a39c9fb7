// plan.toml: a sweep's plan as its folder keeps it, with every setting resolved.
#pragma once

#include <string>
#include <string_view>

#include "engine/run/sweep/plan.h"

namespace phasmid {

inline constexpr int plan_format_version = 2;

[[nodiscard]] std::string write_plan(const SweepPlan& plan);

/// `file` is for messages.
[[nodiscard]] Result<SweepPlan> parse_plan(std::string_view text, const std::string& file);

}  // namespace phasmid
