#include "physics/placement.h"

#include <algorithm>

#include <glm/common.hpp>

namespace phasmid {
namespace {

struct Extent {
    Vec3 middle{0};
    Vec3 low{1e30};
    Vec3 high{-1e30};
};

Extent turn_parts(std::vector<Part>& parts, const Frame& turn) {
    Extent extent;
    for (Part& part : parts) {
        part.position = turn * part.position;
        part.frame = turn * part.frame;
        extent.middle += part.position / static_cast<double>(parts.size());
        extent.low = glm::min(extent.low, part.position);
        extent.high = glm::max(extent.high, part.position);
    }
    return extent;
}

Vec3 kept_inside(Vec3 shift, const Vec3& low, const Vec3& high, const Landscape& landscape) {
    for (int axis = 0; landscape.border == Border::fence && axis < 2; ++axis) {
        const double least = -landscape.size / 2 - low[axis];
        const double most = landscape.size / 2 - high[axis];
        shift[axis] = least <= most ? std::clamp(shift[axis], least, most) : (least + most) / 2;
    }
    return shift;
}

}  // namespace

std::vector<Part> place_for_birth(std::vector<Part> parts, const Birthplace& place, const WorldSettings& world,
                                  const Terrain& terrain) {
    if (parts.empty()) return parts;
    const auto [middle, low, high] = turn_parts(parts, place.turn);
    Vec3 shift = kept_inside({place.x - middle.x, place.y - middle.y, -1e30}, low, high, world.landscape);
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

std::vector<Part> place_as_framsticks(std::vector<Part> parts, const Birthplace& place, const WorldSettings& world,
                                      const Terrain& terrain) {
    constexpr double margin = 1;  // Of the box, beyond the parts.
    if (parts.empty()) return parts;
    const auto [middle, low, high] = turn_parts(parts, place.turn);
    Vec3 shift = kept_inside(Vec3{place.x, place.y, 0} - 0.5 * (low + high), low, high, world.landscape);
    const double ground = terrain.height(low.x + shift.x - margin, low.y + shift.y - margin);
    double base = ground;
    if (world.birth_depth && world.water_level > ground) {
        const double top = *world.water_level - (world.birth_height > 0 ? 0 : high.z - low.z + margin);
        base += (1 - *world.birth_depth) * std::max(0.0, top - ground);
    }
    shift.z = base + world.birth_height - low.z;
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
