#include "physics/world.h"

#include <algorithm>

#include "physics/bullet/block_world.h"
#include "physics/bullet/queries.h"
#include "physics/bullet/stock_world.h"

namespace phasmid {
namespace {

std::unique_ptr<bullet::World> make_world(const WorldSettings& settings, const PhysicsSettings& physics) {
    if (physics.solver == Solver::block) return std::make_unique<bullet::BlockWorld>(settings, physics);
    return std::make_unique<bullet::StockWorld>(settings, physics);
}

std::optional<Body> handle_of(bullet::Body* body) {
    return body != nullptr ? std::optional{Body{*body}} : std::nullopt;
}

}  // namespace

World::World(const WorldSettings& settings, const PhysicsSettings& physics) : world_(make_world(settings, physics)) {}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Body World::add_body(const Model& model, const BodyLayout& layout, const Birthplace& place) {
    return Body{world_->add(model, layout, place)};
}

Body World::add_body(const Model& model, const Birthplace& place) {
    return add_body(model, lay_out(model, world_->physics()), place);
}

std::optional<Body> World::add_body(const Model& model, const BodyState& state) {
    return handle_of(world_->add(model, lay_out(model, world_->physics()), state));
}

BodyState World::first_state(const Object& object) const {
    BodyState::Link start = place_object(object, terrain());
    start.centre.z -= world_->physics().stick_radius;
    return {.links = {start}};
}

Body World::add_object(const Object& object) {
    return add_object(object, first_state(object)).value();
}

std::optional<Body> World::add_object(const Object& object, const BodyState& state) {
    return handle_of(world_->add(object, state));
}

void World::remove(Body body) {
    world_->remove(*body.body_);
}

void World::step(double extra_drag) {
    world_->step(extra_drag);
}

const Terrain& World::terrain() const {
    return world_->terrain;
}

double World::floor_under(const Vec3& point) const {
    const double ground = terrain().height(point.x, point.y);
    if (!world_->has_objects()) return ground;
    const double radius = world_->physics().stick_radius;
    const auto hit = bullet::cast_ray(*world_, point, {point.x, point.y, ground - radius}, bullet::Body::fixed_object);
    return hit ? std::max(ground, glm::mix(point.z + radius, ground, hit->share)) : ground;
}

double World::top_floor(double x, double y) const {
    float top = 0;
    for (const auto& fixture : std::span{world_->fixtures}.subspan(1))
        top = std::max(top, fixture->rigid_links.front().bounds.high[2]);
    return floor_under({x, y, top + 1});
}

double World::clearance(const Vec3& point) const {
    const double from_ground = terrain().clearance(point);
    return world_->has_objects() ? std::min(from_ground, bullet::clearance_from_objects(*world_, point)) : from_ground;
}

double World::cast_ray(const Vec3& origin, const Vec3& unit_direction, double range) const {
    range = terrain().cast_ray(origin, unit_direction, range);
    if (!world_->has_objects()) return range;
    const auto hit = bullet::cast_ray(*world_, origin, origin + range * unit_direction, bullet::any_object);
    return hit ? hit->share * range : range;
}

std::optional<RayHit> World::pick(const Vec3& origin, const Vec3& unit_direction, double range,
                                  std::optional<Body> viewer) const {
    const double to_ground = terrain().cast_ray(origin, unit_direction, range);
    // What rests on the ground reaches a little below the terrain.
    const double length = to_ground + 2 * world_->physics().stick_radius;
    const bool has_others = !viewer || world_->settings().is_shared;
    if (has_others) world_->refresh_creatures();
    const int kinds = bullet::any_object | (has_others ? bullet::Body::creature : 0);
    if (const auto hit = bullet::cast_ray(*world_, origin, origin + length * unit_direction, kinds,
                                          viewer ? viewer->body_ : nullptr))
        return RayHit{hit->share * length, Body{*hit->body}};
    return to_ground < range ? std::optional{RayHit{to_ground}} : std::nullopt;
}

double World::depth(const Vec3& point) const {
    const std::optional<double>& level = world_->settings().water_level;
    return level ? std::max(0.0, *level - point.z) : 0;
}

double World::energy() const {
    double sum = 0;
    for (const std::unique_ptr<bullet::Body>& body : world_->movers) sum += body->energy(world_->settings());
    return sum;
}

}  // namespace phasmid
