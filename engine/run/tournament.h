// A round robin among inputs, as the command line, the studio and Python set it up.
#pragma once

#include "engine/run/inputs.h"
#include "engine/score/match.h"

namespace phasmid {

inline constexpr std::size_t most_players = 1000;

/// The settings of the first that has a contest, with no opponents and on both sides. If none has, and the layers name
/// no experiment, they are those of Phasmid's own sumo.toml under the layers, and `notes` is told so.
[[nodiscard]] Result<Settings> contest_for(std::span<const Input> inputs, const SettingLayers& layers,
                                           std::vector<Diagnostic>& notes);

/// Fails for fewer than two, too many, or one that is invalid or has no body.
[[nodiscard]] Result<std::vector<Model>> grow_players(std::span<const Input> inputs);

[[nodiscard]] BoutCount total_of(std::span<const BoutCount> row);

/// A line of `match --json`, without its line break, from the creature's row of the round robin.
[[nodiscard]] std::string standing_json(const Input& input, std::span<const BoutCount> row);

/// `contest.opponents=...`, for those creatures.
[[nodiscard]] Result<std::string> opponents_assignment(std::span<const Input> opponents,
                                                       std::vector<Diagnostic>& notes);

}  // namespace phasmid
