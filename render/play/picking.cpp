#include "render/play/picking.h"

#include <algorithm>

#include "engine/sim/pose.h"

namespace phasmid {
namespace {

constexpr double farthest_pick = 1000;

/// Where a ray meets a plane; or as far as it is followed, if it runs nearly along the plane or away from it.
Vec3 meeting_of(const Ray& ray, const Vec3& point, const Vec3& normal) {
    const double distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
    return ray.origin + ray.direction * (distance > 0 && distance < farthest_pick ? distance : farthest_pick);
}

}  // namespace

std::optional<RayHit> first_under(const Arena& arena, const Ray& ray) {
    return arena.world.pick(ray.origin + object_drop(arena.settings), ray.direction, farthest_pick);
}

std::optional<ObjectHit> object_under(const Arena& arena, const Ray& ray) {
    const std::optional<RayHit> hit = arena.objects.empty() ? std::nullopt : first_under(arena, ray);
    if (!hit || hit->body == nullptr) return std::nullopt;
    const auto found = std::ranges::find(arena.objects, hit->body, &PlacedObject::body);
    if (found == arena.objects.end()) return std::nullopt;
    return ObjectHit{static_cast<int>(found - arena.objects.begin()), hit->distance};
}

Grab Grab::upright(const Camera& camera, const Ray& ray, const Vec3& point) {
    return {point, meeting_of(ray, point, camera.axes()[2]), camera.axes()[2]};
}

Grab Grab::of_object(const Camera& camera, const Ray& ray, const Arena& arena, const ObjectHit& hit) {
    const auto& [object, body] = arena.objects[hit.index];
    if (!object.is_fixed()) return upright(camera, ray, body->position(0));
    return {body->position(0), ray.origin + hit.distance * ray.direction, {0, 0, 1}};
}

Vec3 Grab::target(const Ray& ray) const {
    Vec3 target = meeting_of(ray, held_, normal_) + offset_;
    // Below the ground the hand would only press the thing down, so it slides along the ground instead.
    const double lowest = std::min(0.0, held_.z + offset_.z);
    if (target.z < lowest - 1e-6 && ray.direction.z < -0.02) target = meeting_of(ray, {0, 0, lowest}, {0, 0, 1});
    target.z = std::max(target.z, lowest);
    return target;
}

}  // namespace phasmid
