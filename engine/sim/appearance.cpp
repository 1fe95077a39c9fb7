#include "engine/sim/appearance.h"

#include <array>

namespace phasmid {

Colour food_colour(Category kind) {
    constexpr std::array colours{0xFFC233U, 0xD4205AU, 0x2E9E5BU, 0xB45CF0U, 0xE9E4D8U};
    return rgb(colours.at(static_cast<int>(kind)));
}

Colour marker_colour(Marker::Kind kind) {
    return rgb(kind == Marker::Kind::target ? 0xFF4F7B : kind == Marker::Kind::ring ? 0xD8452F : 0x2F8FF0);
}

Vec3 object_drop(const SimulationSettings& settings) {
    return {0, 0, ground_drop - settings.physics.stick_radius};
}

glm::vec3 colour_of(const Object& object) {
    if (object.is_fixed()) return {0.66F, 0.68F, 0.72F};
    return object.shape == Shape::ball ? glm::vec3{0.2F, 0.52F, 0.9F} : glm::vec3{0.86F, 0.66F, 0.38F};
}

}  // namespace phasmid
