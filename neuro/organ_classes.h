// What Phasmid's own receptors can be set to. Each is their parameter 0.
#pragma once

namespace phasmid {

/// Of `Bearing` and `Near`.
enum class Target { goal, food, creature, object };

/// Of `Eye`.
enum class SeenKind { anything, ground, object, food, creature };

}  // namespace phasmid
