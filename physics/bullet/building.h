// Makes the bodies of creatures, of objects and of the ground. The engine must outlast them.
#pragma once

#include "physics/bullet/body.h"
#include "physics/engine.h"

namespace phasmid::bullet {

/// `placed` are the model's parts, where they are born.
[[nodiscard]] std::unique_ptr<Body> build_creature(const Model& model, const BodyLayout& layout,
                                                   std::span<const Part> placed, const Engine& engine);

/// Unturned, and with its centre of mass at the origin.
[[nodiscard]] std::unique_ptr<Body> build_object(const Object& object, const Engine& engine);

/// It lies a stick's radius lower than the terrain, and its walls and the fence as much farther back. So a part, which
/// Bullet takes for a ball of that radius, stops with its centre on the terrain.
[[nodiscard]] std::unique_ptr<Body> build_ground(const Engine& engine);

}  // namespace phasmid::bullet
