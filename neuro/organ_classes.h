// What Phasmid's own receptors can be set to. Each is their parameter 0.
#pragma once

#include <array>
#include <string_view>

namespace phasmid {

/// Of `Bearing` and `Near`.
enum class Target { goal, food, creature, object, target, home };
inline constexpr auto target_names =
    std::to_array<std::string_view>({"goal", "food", "creature", "object", "target", "home"});

/// Of `Eye`.
enum class SeenKind { anything, ground, object, food, creature };

}  // namespace phasmid
