// How the terrain and its border look.
#pragma once

#include <vector>

#include "render/scene/scene.h"

namespace phasmid {

struct TerrainMesh {
    /// A position and then a normal for each corner of each triangle. Empty for flat ground.
    std::vector<glm::vec3> vertices;
    /// Half the sides of the rectangle that it covers, in place of the plain.
    glm::dvec2 half_size{0};
};

/// Where the border wraps around, it goes on a little way, as a limb can reach across.
[[nodiscard]] TerrainMesh mesh_of(const Landscape& landscape);

/// Adds what is around a point of the scene's world: a fence or a wrapping border, and bubbles in the water, without
/// which a swimmer in open water seems not to move.
void add_scenery(Scene& scene, const Vec3& around);

/// The least height of the camera's eye from which no hill or wall hides its target.
[[nodiscard]] double lowest_clear_eye(const Camera& camera, const Landscape& landscape);

}  // namespace phasmid
