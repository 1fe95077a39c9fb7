#pragma once

#include <optional>
#include <string_view>

namespace phasmid {

/// Seconds, above 0 and up to ten years: from `90`, `90s`, `15m`, `1.5h` or `2d`, a clock's `15:00` or `1:30:00`, or
/// Slurm's `1-12:00:00`.
[[nodiscard]] std::optional<double> parse_duration(std::string_view text);

}  // namespace phasmid
