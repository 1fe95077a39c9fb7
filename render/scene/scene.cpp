#include "render/scene/scene.h"

#include <algorithm>
#include <limits>

namespace phasmid {

std::optional<Hit> pick(const Scene& scene, const Ray& ray, double slack) {
    const auto across = [&](const Vec3& v) { return v - ray.direction * glm::dot(v, ray.direction); };
    std::optional<Hit> best;
    double best_depth = std::numeric_limits<double>::infinity();
    for (const Capsule& capsule : scene.capsules) {
        if (capsule.piece.kind == Piece::Kind::none) continue;
        const Vec3 start = across(capsule.from - ray.origin);
        const Vec3 run = across(capsule.to - capsule.from);
        const double share = std::clamp(-glm::dot(start, run) / std::max(glm::dot(run, run), 1e-12), 0.0, 1.0);
        const Vec3 point = capsule.from + share * (capsule.to - capsule.from);
        const double depth = glm::dot(point - ray.origin, ray.direction);
        const double radius = capsule.radius * (1 + share * (capsule.taper - 1));
        if (depth <= 0 || glm::length(start + share * run) > radius + slack * depth) continue;
        if (depth - radius < best_depth) {
            best_depth = depth - radius;
            best = Hit{capsule.piece, point};
        }
    }
    return best;
}

}  // namespace phasmid
