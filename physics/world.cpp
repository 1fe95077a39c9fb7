#include "physics/world.h"

#include <algorithm>

#include "physics/bullet/block_world.h"
#include "physics/bullet/queries.h"
#include "physics/bullet/stock_world.h"
#include "physics/lone_engine.h"
#include "physics/springs/body.h"

namespace phasmid {

World::World(const WorldSettings& settings, const PhysicsSettings& physics, Company company) {
    if (physics.solver == Solver::springs || company == Company::alone) {
        engine_ = std::make_unique<LoneEngine>(settings, physics);
        return;
    }
    if (physics.solver == Solver::block) engine_ = std::make_unique<bullet::BlockWorld>(settings, physics);
    if (physics.solver == Solver::stock) engine_ = std::make_unique<bullet::StockWorld>(settings, physics);
    bullet_ = static_cast<bullet::World*>(engine_.get());
}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Body& World::add_body(const Model& model, const BodyLayout& layout, const Birthplace& place) {
    return engine_->add(model, layout, place);
}

Body& World::add_body(const Model& model, const Birthplace& place) {
    return add_body(model, lay_out(model, engine_->physics()), place);
}

Body* World::add_body(const Model& model, const BodyState& state) {
    return bullet_ ? bullet_->add(model, lay_out(model, bullet_->physics()), state) : nullptr;
}

BodyState World::first_state(const Object& object) const {
    BodyState::Link start = place_object(object, terrain());
    start.centre.z -= bullet_->physics().stick_radius;
    return {.links = {start}};
}

Body& World::add_object(const Object& object) {
    return *add_object(object, first_state(object));
}

Body* World::add_object(const Object& object, const BodyState& state) {
    return bullet_ ? bullet_->add(object, state) : nullptr;
}

void World::remove(const Body& body) {
    bullet_->remove(body);
}

Body& World::replace(Body& body, const Model& model, const BodyLayout& layout, const BodyState& state) {
    bullet::Body* heir = bullet_->add(model, layout, state);
    if (heir == nullptr) return body;
    heir->succeed(body);
    remove(body);
    return *heir;
}

void World::set_friction(double friction) {
    const auto tell = [&](const auto& bodies) {
        for (const auto& body : bodies) body->set_ground_friction(friction);
    };
    if (bullet_ == nullptr) return tell(static_cast<const LoneEngine&>(*engine_).bodies);
    tell(bullet_->movers);
    for (bullet::RigidLink& ground : bullet_->fixtures.front()->rigid_links)
        ground.setFriction(static_cast<float>(friction));
}

void World::step(double extra_drag) {
    engine_->step(extra_drag);
}

const Terrain& World::terrain() const {
    return engine_->terrain;
}

const WorldSettings& World::settings() const {
    return engine_->settings();
}

bool World::has_objects() const {
    return bullet_ && bullet_->has_objects();
}

double World::floor_under(const Vec3& point) const {
    const double ground = terrain().height(point.x, point.y);
    if (!has_objects()) return ground;
    const double radius = bullet_->physics().stick_radius;
    const auto hit = bullet::cast_ray(*bullet_, point, {point.x, point.y, ground - radius}, bullet::Body::fixed_object);
    return hit ? std::max(ground, glm::mix(point.z + radius, ground, hit->share)) : ground;
}

double World::top_floor(double x, double y) const {
    if (!has_objects()) return terrain().height(x, y);
    float top = 0;
    for (const auto& fixture : std::span{bullet_->fixtures}.subspan(1))
        top = std::max(top, fixture->rigid_links.front().bounds.high[2]);
    return floor_under({x, y, top + 1});
}

double World::clearance(const Vec3& point) const {
    const double from_ground = terrain().clearance(point);
    return has_objects() ? std::min(from_ground, bullet::clearance_from_objects(*bullet_, point)) : from_ground;
}

std::optional<double> World::felt_depth(const Body& body, int part) const {
    const double gap = clearance(body.position(part));
    // A rigid body's part at rest hovers about the surface, and its reading must not flicker.
    if (engine_->physics().solver != Solver::springs) return gap <= contact_height ? std::optional{-gap} : std::nullopt;
    const std::optional<double> distance = static_cast<const springs::Body&>(body).anchor_distance(part);
    return distance || gap >= 0 ? distance : 0.0;
}

double World::cast_ray(const Vec3& origin, const Vec3& unit_direction, double range) const {
    range = terrain().cast_ray(origin, unit_direction, range);
    if (!has_objects()) return range;
    const auto hit = bullet::cast_ray(*bullet_, origin, origin + range * unit_direction, bullet::any_object);
    return hit ? hit->share * range : range;
}

std::optional<RayHit> World::pick(const Vec3& origin, const Vec3& unit_direction, double range,
                                  const Body* viewer) const {
    const double to_ground = terrain().cast_ray(origin, unit_direction, range);
    if (bullet_) {
        // What rests on the ground reaches a little below the terrain.
        const double length = to_ground + 2 * bullet_->physics().stick_radius;
        const bool has_others = viewer == nullptr || settings().is_shared;
        if (has_others) bullet_->refresh_creatures();
        const int kinds = bullet::any_object | (has_others ? bullet::Body::creature : 0);
        std::optional<RayHit> nearest;
        const auto look_from = [&](const Vec3& from, int at) {
            const auto hit = bullet::cast_ray(*bullet_, from, from + length * unit_direction, at,
                                              static_cast<const bullet::Body*>(viewer));
            if (hit && (!nearest || hit->share * length < nearest->distance))
                nearest = {hit->share * length, hit->body};
        };
        look_from(origin, kinds);
        if (const double period = settings().landscape.period(); period > 0 && has_others && viewer != nullptr) {
            const Vec3 x{std::copysign(period, origin.x), 0, 0};
            const Vec3 y{0, std::copysign(period, origin.y), 0};
            for (const Vec3& lap : {x, y, x + y}) look_from(origin - lap, bullet::Body::creature);
        }
        if (nearest) return nearest;
    }
    return to_ground < range ? std::optional{RayHit{to_ground}} : std::nullopt;
}

double World::depth(const Vec3& point) const {
    const std::optional<double>& level = settings().water_level;
    return level ? std::max(0.0, *level - point.z) : 0;
}

double World::energy() const {
    double sum = 0;
    const auto add = [&](const auto& bodies) {
        for (const auto& body : bodies) sum += static_cast<const block::Body&>(*body).energy();
    };
    bullet_ != nullptr ? add(bullet_->movers) : add(static_cast<const LoneEngine&>(*engine_).bodies);
    return sum;
}

}  // namespace phasmid
