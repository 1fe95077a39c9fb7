#include "physics/world.h"

#include <algorithm>

#include "physics/dynamics.h"

namespace phasmid {

World::World(const WorldSettings& settings, const PhysicsSettings& physics)
    : dynamics_(std::make_unique<Dynamics>(settings, physics)) {}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Body World::add_body(const Model& model, const Birthplace& place) {
    return Body{dynamics_->add(model, place)};
}

std::optional<Body> World::add_body(const Model& model, const BodyState& state) {
    Rig* rig = dynamics_->add(model, state);
    return rig != nullptr ? std::optional{Body{*rig}} : std::nullopt;
}

void World::remove(Body body) {
    dynamics_->remove(*body.rig_);
}

void World::step(double extra_drag) {
    dynamics_->step(extra_drag);
}

const Terrain& World::terrain() const {
    return dynamics_->terrain();
}

double World::depth(const Vec3& point) const {
    const std::optional<double>& level = dynamics_->settings().water_level;
    return level ? std::max(0.0, *level - point.z) : 0;
}

double World::energy() const {
    return dynamics_->energy();
}

}  // namespace phasmid
