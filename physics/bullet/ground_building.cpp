// The ground's body: the plain or the terrain, and the sides of any fence.
#include <algorithm>
#include <cmath>

#include <BulletCollision/CollisionShapes/btStaticPlaneShape.h>

#include "physics/bullet/building.h"
#include "physics/bullet/prism.h"

namespace phasmid::bullet {
namespace {

/// Gives Bullet the triangles that it asks for. Its own height field has no walls, and neither goes on nor wraps.
class TerrainShape final : public btConcaveShape {
public:
    /// Bullet would take `CUSTOM_CONCAVE_SHAPE_TYPE` for its distance field.
    TerrainShape(const Terrain& terrain, double wall_inset) : terrain_(&terrain), wall_inset_(wall_inset) {
        m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE;
    }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low, const btVector3& high) const override {
        const auto cell_at = [&](double coordinate, int cells) {
            return static_cast<int>(
                std::floor(std::clamp((coordinate / terrain_->landscape().size + 0.5) * cells, -1e9, 1e9)));
        };
        const int columns = terrain_->columns();
        const int rows = terrain_->rows();
        for (int row = cell_at(low.y() - wall_inset_, rows); row <= cell_at(high.y() + wall_inset_, rows); ++row) {
            for (int column = cell_at(low.x() - wall_inset_, columns);
                 column <= cell_at(high.x() + wall_inset_, columns); ++column)
                process_cell(*callback, column, row, low.z());
        }
    }

    void getAabb(const btTransform& /*place*/, btVector3& low, btVector3& high) const override {
        high = {BT_LARGE_FLOAT, BT_LARGE_FLOAT, BT_LARGE_FLOAT};
        low = -high;
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    void setLocalScaling(const btVector3& /*scaling*/) override {}
    [[nodiscard]] const btVector3& getLocalScaling() const override { return scaling_; }
    [[nodiscard]] const char* getName() const override { return "terrain"; }

private:
    void process_cell(btTriangleCallback& callback, int column, int row, double lowest) const {
        // It only has to tell apart the triangles that one body can touch at once.
        constexpr int period = 4096;
        int index = 6 * (row % period * period + column % period);
        for (const Quad& quad : terrain_->faces(column, row)) {
            for (const int second : {1, 2}) {
                const Vec3 normal = glm::cross(quad[second] - quad[0], quad[second + 1] - quad[0]);
                const double top = std::max({quad[0].z, quad[second].z, quad[second + 1].z});
                if (top >= lowest && glm::length(normal) > 1e-6) {
                    const Vec3 shift = normal.z == 0 ? -wall_inset_ * glm::normalize(normal) : Vec3{0};
                    const auto corner = [&](int i) { return to_bullet(from_vec(quad[i] + shift)); };
                    std::array corners{corner(0), corner(second), corner(second + 1)};
                    callback.processTriangle(corners.data(), 0, index);
                }
                ++index;
            }
        }
    }

    const Terrain* terrain_;
    double wall_inset_;
    btVector3 scaling_{1, 1, 1};
};

}  // namespace

std::unique_ptr<Body> build_ground(const Engine& engine) {
    const Terrain& terrain = engine.terrain;
    const WorldSettings& world = engine.settings();
    const PhysicsSettings& physics = engine.physics();
    const auto sides = std::to_array<btVector3>({{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}});
    const bool has_fence = world.landscape.border == Border::fence;
    block::Plan plan;
    plan.links.assign(has_fence ? 1 + sides.size() : 1, {.centre = {0, 0, -physics.stick_radius}});
    auto body = std::make_unique<Body>(Body::ground, plan, world, physics);
    auto next = body->rigid_links.begin();
    const auto add = [&](std::unique_ptr<btCollisionShape> shape) {
        RigidLink& rigid = *next++;
        rigid.setFriction(static_cast<float>(world.friction));
        rigid.set_shape(std::move(shape));
        rigid.radius = BT_LARGE_FLOAT;
    };
    if (terrain.has_relief()) {
        add(std::make_unique<TerrainShape>(terrain, physics.stick_radius));
        body->rigid_links.front().has_ridges =
            world.landscape.size / std::min(terrain.columns(), terrain.rows()) <= longest_exact_shape;
    } else {
        add(std::make_unique<btStaticPlaneShape>(btVector3{0, 0, 1}, 0));
    }
    const auto distance = static_cast<float>(world.landscape.size / 2 + physics.stick_radius);
    for (const btVector3& inwards : sides) {
        if (has_fence) add(std::make_unique<btStaticPlaneShape>(inwards, -distance));
    }
    for (RigidLink& link : body->rigid_links) link.tell_bullet(0);
    // Bullet's bounds for a plane are all of space, which would have it look at every part in every physics step.
    if (!terrain.has_relief()) body->rigid_links.front().bounds.high[2] = 0;
    for (int side = 0; has_fence && side < std::ssize(sides); ++side) {
        block::Box& bounds = body->rigid_links[1 + side].bounds;
        const int axis = side / 2;
        if (sides[side][axis] > 0) {
            bounds.high[axis] = -distance;
        } else {
            bounds.low[axis] = distance;
        }
    }
    return body;
}

}  // namespace phasmid::bullet
