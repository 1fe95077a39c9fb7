#include "physics/placement.h"

#include <algorithm>

#include <glm/common.hpp>

namespace phasmid {

std::vector<Part> place_for_birth(std::vector<Part> parts, const Birthplace& place, const WorldSettings& world,
                                  const Terrain& terrain) {
    if (parts.empty()) return parts;
    Vec3 middle{0};
    Vec3 low{1e30};
    Vec3 high{-1e30};
    for (Part& part : parts) {
        part.position = place.turn * part.position;
        part.frame = place.turn * part.frame;
        middle += part.position / static_cast<double>(parts.size());
        low = glm::min(low, part.position);
        high = glm::max(high, part.position);
    }

    Vec3 shift{place.x - middle.x, place.y - middle.y, -1e30};
    for (int axis = 0; world.landscape.border == Border::fence && axis < 2; ++axis) {
        const double least = -world.landscape.size / 2 - low[axis];
        const double most = world.landscape.size / 2 - high[axis];
        shift[axis] = least <= most ? std::clamp(shift[axis], least, most) : (least + most) / 2;
    }
    for (const Part& part : parts)
        shift.z =
            std::max(shift.z, terrain.height(part.position.x + shift.x, part.position.y + shift.y) - part.position.z);
    if (world.water_level && world.birth_depth) {
        const double at_surface = *world.water_level - (world.birth_height > 0 ? low.z : high.z);
        shift.z += (1 - *world.birth_depth) * std::max(0.0, at_surface - shift.z);
    }
    shift.z += world.birth_height;
    for (Part& part : parts) part.position += shift;
    return parts;
}

BodyState::Link place_object(const Object& object, const Terrain& terrain) {
    const Frame frame = frame_from_angles({0, 0, object.heading});
    Vec3 centre = object.place + frame * centre_of(object);
    double ground = terrain.height(centre.x, centre.y);
    for (const Vec3& corner : corners_of(object)) {
        const Vec3 at = centre + frame * corner;
        ground = object.is_fixed() ? std::min(ground, terrain.height(at.x, at.y))
                                   : std::max(ground, terrain.height(at.x, at.y));
    }
    centre.z += ground;
    return {.centre = centre, .frame = frame};
}

}  // namespace phasmid
