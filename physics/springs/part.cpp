#include "physics/springs/part.h"

#include <algorithm>
#include <span>

namespace phasmid::springs {
namespace {

constexpr double fall = 0.005;
constexpr double wetting_depth = 0.1;
constexpr double motion_kept = 0.99;
constexpr double ground_stiffness = 0.5;
constexpr double ground_damping = 0.5;
constexpr double sliding_grip = 0.5;  ///< As a share of the grip that holds a part still.

/// To the nearest point outside the ground and the fence; 0 if it is outside.
Vec3 way_out(const Terrain& terrain, const Vec3& point) {
    if (terrain.is_open_plain()) return {0, 0, std::max(0.0, -point.z)};
    const Terrain::Surfaces surfaces = terrain.near(point, 0);
    Vec3 way{0};
    for (const auto& [normal, distance] : std::span{surfaces.items}.first(surfaces.count)) way -= distance * normal;
    return way;
}

/// The force that draws the part along the surface to its anchor. If that is beyond its grip, the anchor slides.
Vec3 hold(Part& part, const Vec3& way, double friction) {
    const double depth = glm::length(way);
    const Vec3 normal = way / depth;
    const Vec3 offset = part.position - *part.anchor;
    const Vec3 slip = offset - glm::dot(offset, normal) * normal;
    const double length = glm::length(slip);
    const double grip = friction * depth;
    if (length <= grip) return -slip;
    const Vec3 held = slip * (grip / length);
    part.anchor = part.position + way - held;
    return -sliding_grip * held;
}

}  // namespace

void Part::move(const Surroundings& around) {
    const double wetness = std::clamp((around.water_level - position.z) * (1 / wetting_depth), 0.0, 1.0);
    Vec3 acceleration{0, 0, fall * (wetness * buoyancy - around.gravity)};
    const Vec3 way = way_out(around.terrain, position);
    if (glm::dot(way, way) > 0) {
        if (anchor) acceleration -= ground_damping * velocity;
        anchor = anchor.value_or(position + way);
        force += hold(*this, way, around.friction * friction) + ground_stiffness * way;
    } else {
        anchor.reset();
    }
    const double lightness = 1 / mass;
    velocity = motion_kept * (velocity + lightness * force + acceleration);
    position += velocity;
    spin = motion_kept * (spin + lightness * torque);
    frame = frame_from_angles({spin.x, -spin.y, spin.z}) * frame;
    force = torque = Vec3{0};
}

}  // namespace phasmid::springs
