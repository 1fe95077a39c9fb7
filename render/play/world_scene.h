// How a living world looks, and what is under the pointer in it.
#pragma once

#include "engine/ecosystem/ecosystem.h"
#include "render/scene/scene.h"

namespace phasmid {

/// As 0xRRGGBB.
inline constexpr unsigned safe_ground_colour = 0x3F8CFF;
inline constexpr unsigned good_ground_colour = 0x19B84B;
inline constexpr unsigned bad_ground_colour = 0xF0392D;

/// Each species has a colour: of its markings or, if `is_plain`, of its sticks, and then only those near `focus` show
/// their organs. The `selected` creature is ringed, and around it are drawn where it wants to go, what it attends to,
/// and the ground as its temperament sees it.
[[nodiscard]] Scene scene_of(const Ecosystem& ecosystem, ThingId selected, const Vec3& focus, bool is_plain = false);

/// Of a creature, an item or the hand; absent if there is no such thing.
[[nodiscard]] std::optional<Vec3> place_of(const Ecosystem& ecosystem, ThingId thing);

/// The creature or item that the ray meets, or else the one that it nearly meets; 0 if there is none.
[[nodiscard]] ThingId thing_under(const Ecosystem& ecosystem, const Ray& ray);
[[nodiscard]] std::optional<Vec2> ground_under(const Ecosystem& ecosystem, const Ray& ray);

}  // namespace phasmid
