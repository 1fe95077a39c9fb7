#include "render/scene/scenery.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "base/random.h"
#include "physics/terrain.h"

namespace phasmid {
namespace {

constexpr double overhang = 5;  // How far a terrain that wraps around is drawn beyond its border, in m.

void add_quad(std::vector<glm::vec3>& vertices, const Quad& corners) {
    for (const int second : {1, 2}) {
        const Vec3 normal = glm::cross(corners[second] - corners[0], corners[second + 1] - corners[0]);
        if (glm::dot(normal, normal) < 1e-16) continue;
        for (const int corner : {0, second, second + 1}) {
            vertices.emplace_back(corners[corner] - Vec3{0, 0, ground_drop});
            vertices.emplace_back(glm::normalize(normal));
        }
    }
}

void add_border(Scene& scene) {
    const Landscape& landscape = scene.landscape;
    const Terrain terrain{landscape};
    const bool is_fence = landscape.border == Border::fence;
    const int posts = std::clamp(static_cast<int>(landscape.size / (is_fence ? 2 : 1)), 2, 100);
    const double half = landscape.size / 2;
    const auto foot = [&](int index) {
        const double along = half * (2.0 * (index % posts) / posts - 1);
        const std::array<Vec3, 4> sides{{{along, -half, 0}, {half, along, 0}, {-along, half, 0}, {-half, -along, 0}}};
        const Vec3 at = sides[index / posts % 4];
        return at + Vec3{0, 0, terrain.height(0.9999 * at.x, 0.9999 * at.y) - ground_drop};
    };
    for (int i = 0; i < 4 * posts; ++i) {
        const Vec3 from = foot(i);
        const Vec3 to = foot(i + 1);
        if (!is_fence) {
            const Vec3 lift{0, 0, 0.04};
            scene.capsules.push_back({from + lift, glm::mix(from, to, 0.55) + lift, 0.035,
                                      scene.is_plain ? rgb(0x7A5CF0) : rgb(0xFFFFFF, 0.4F), 1});
            continue;
        }
        scene.capsules.push_back({from, from + Vec3{0, 0, 1.3}, 0.06, rgb(0x8A6A48)});
        for (const double z : {0.55, 1.1})
            scene.capsules.push_back({from + Vec3{0, 0, z}, to + Vec3{0, 0, z}, 0.03, rgb(0xB08F68)});
    }
}

void add_bubbles(Scene& scene, const Vec3& around) {
    const Terrain terrain{scene.landscape};
    constexpr double cell = 3;
    constexpr int reach = 4;
    constexpr int side = 2 * reach + 1;
    const Vec3 risen{0, 0, scene.is_plain ? 0 : 0.35 * scene.time};
    for (int i = 0; i < side * side * side; ++i) {
        const glm::ivec3 index = glm::ivec3{glm::floor((around - risen) / cell)} +
                                 glm::ivec3{i % side, i / side % side, i / (side * side)} - reach;
        Rng rng = Rng(index.x).fork(index.y).fork(index.z);
        const Vec3 at = risen + cell * (Vec3{index} + Vec3{rng.uniform(), rng.uniform(), rng.uniform()});
        const auto opacity = static_cast<float>(0.6 * (1 - glm::distance(at, around) / (reach * cell)));
        if (at.z > terrain.height(at.x, at.y) && at.z < *scene.water_level && opacity > 0)
            scene.capsules.push_back({at, at, rng.uniform(0.015, 0.05), rgb(0xFFFFFF, opacity), 1});
    }
}

}  // namespace

TerrainMesh mesh_of(const Landscape& landscape) {
    const Terrain terrain{landscape};
    if (!terrain.has_relief()) return {};
    const glm::ivec2 cells{terrain.columns(), terrain.rows()};
    const glm::dvec2 cell = landscape.size / glm::dvec2{cells};
    const glm::ivec2 extra = landscape.border == Border::wrap
                                 ? glm::min(glm::ivec2{glm::ceil(overhang / cell)}, cells / 4 + 1)
                                 : glm::ivec2{0};
    const glm::ivec2 end = cells + extra;
    const auto is_drawn = [&](int x, int y) { return x >= -extra.x && x < end.x && y >= -extra.y && y < end.y; };
    const auto top = [&](int x, int y) {
        std::array<Vec3, 4> corners = terrain.corners(x, y);
        for (Vec3& corner : corners) corner.z = is_drawn(x, y) ? corner.z : 0;
        return corners;
    };

    TerrainMesh mesh{.half_size = landscape.size / 2 + cell * glm::dvec2{extra}};
    for (int y = -extra.y - 1; y < end.y; ++y) {
        for (int x = -extra.x - 1; x < end.x; ++x) {
            const auto here = top(x, y);
            const auto east = top(x + 1, y);
            const auto north = top(x, y + 1);
            if (is_drawn(x, y)) add_quad(mesh.vertices, here);
            add_quad(mesh.vertices, {here[1], east[0], east[3], here[2]});
            add_quad(mesh.vertices, {here[3], north[0], north[1], here[2]});
        }
    }
    return mesh;
}

void add_scenery(Scene& scene, const Vec3& around) {
    if (scene.landscape.border != Border::none) add_border(scene);
    if (scene.water_level) add_bubbles(scene, around);
}

double lowest_clear_eye(const Camera& camera, const Landscape& landscape) {
    constexpr int samples = 12;
    constexpr double headroom = Camera{}.lowest_eye;
    const Terrain terrain{landscape};
    const Vec3 way = camera.eye() - camera.target;
    double lowest = terrain.height(camera.target.x + way.x, camera.target.y + way.y) + headroom;
    for (int i = samples / 4; terrain.has_relief() && i < samples; ++i) {
        const double share = static_cast<double>(i) / samples;
        const double ground = terrain.height(camera.target.x + share * way.x, camera.target.y + share * way.y);
        lowest = std::max(lowest, camera.target.z + (ground + headroom - camera.target.z) / share);
    }
    return lowest;
}

}  // namespace phasmid
