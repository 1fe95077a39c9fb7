// Makes the bodies of creatures, of objects and of the ground.
#pragma once

#include "physics/bullet/body.h"

namespace phasmid::bullet {

/// `placed` are the model's parts, where they are born.
[[nodiscard]] std::unique_ptr<Body> build_creature(const Model& model, const BodyLayout& layout,
                                                   std::span<const Part> placed, const WorldSettings& world,
                                                   const PhysicsSettings& physics);

/// Unturned, and with its centre of mass at the origin.
[[nodiscard]] std::unique_ptr<Body> build_object(const Object& object, const WorldSettings& world);

/// It lies a stick's radius lower than the terrain, and its walls and the fence as much farther back. So a part, which
/// Bullet takes for a ball of that radius, stops with its centre on the terrain. The terrain must outlast it.
[[nodiscard]] std::unique_ptr<Body> build_ground(const Terrain& terrain, const WorldSettings& world,
                                                 const PhysicsSettings& physics);

}  // namespace phasmid::bullet
