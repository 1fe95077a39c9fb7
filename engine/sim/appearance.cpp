#include "engine/sim/appearance.h"

namespace phasmid {

Vec3 object_drop(const SimulationSettings& settings) {
    return {0, 0, ground_drop - settings.physics.stick_radius};
}

glm::vec3 colour_of(const Object& object) {
    if (object.is_fixed()) return {0.66F, 0.68F, 0.72F};
    return object.shape == Shape::ball ? glm::vec3{0.2F, 0.52F, 0.9F} : glm::vec3{0.86F, 0.66F, 0.38F};
}

}  // namespace phasmid
