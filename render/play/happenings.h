// What happens in an ecosystem, made visible: strikes, bites, births and deaths. It is all read from the world as it
// stands, and nothing is remembered.
#pragma once

#include "engine/ecosystem/ecosystem.h"
#include "render/scene/scene.h"

namespace phasmid {

/// Sparks if it has just been hurt, crumbs while it eats, a heart if it has just bred, and its eggshell.
void add_happenings(Scene& scene, const Ecosystem& ecosystem, const Inhabitant& inhabitant);

/// From 1 as it is hurt to 0 a moment later.
[[nodiscard]] double flash_of(const Life& life, double time);

/// It darkens and sinks as it withers.
void add_corpse(Scene& scene, const Ecosystem& ecosystem, const Item& corpse);

/// Whom a camera that seeks the action should be on: one that attacks, or else one that breeds, and of those the
/// nearest in the open. 0 if all are dead.
[[nodiscard]] ThingId find_action(const Ecosystem& ecosystem, const Vec3& near);

}  // namespace phasmid
