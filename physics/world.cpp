#include "physics/world.h"

#include <algorithm>
#include <limits>

#include "physics/lean_world.h"

namespace phasmid {

World::World(const WorldSettings& settings, const PhysicsSettings& physics)
    : settings_(settings), dynamics_(std::make_unique<LeanWorld>(settings, physics)) {}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Body World::add_body(const Model& model, const Vec3& spot) {
    return Body{dynamics_->add(model, spot)};
}

void World::step(double extra_drag) {
    dynamics_->step(settings_.drag + extra_drag);
}

double World::cast_ray(const Vec3& origin, const Vec3& unit_direction) {
    return unit_direction.z < 0 ? origin.z / -unit_direction.z : std::numeric_limits<double>::infinity();
}

double World::depth(const Vec3& point) const {
    return settings_.water_level ? std::max(0.0, *settings_.water_level - point.z) : 0;
}

}  // namespace phasmid
