#include "physics/bullet/narrowphase.h"

#include <algorithm>

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionShapes/btConvexPolyhedron.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btManifoldPoint.h>

#include "physics/bullet/prism.h"

namespace phasmid::bullet {
namespace {

/// Two unit vectors whose dot product is above this point the same way.
constexpr float aligned = 0.999F;

/// An object that is this near, in m, counts as just touching. Correcting every hair would keep a stack rocking.
constexpr float resting_slack = 0.001F;

/// Null for any other shape than a box or a ramp.
const btConvexPolyhedron* polyhedron_of(const RigidLink& link) {
    const btCollisionShape* shape = link.getCollisionShape();
    return shape->isPolyhedral() ? static_cast<const btPolyhedralConvexShape*>(shape)->getConvexPolyhedron() : nullptr;
}

struct Separation {
    Float3 normal{};  ///< Of a face, outwards.
    float distance = -block::Box::far;
};

/// The face of `base` that all of `visitor` is farthest in front of. Both are prisms, and only their cores count.
Separation best_face(const RigidLink& base, const RigidLink& visitor) {
    const btTransform to_base = base.getWorldTransform().inverseTimes(visitor.getWorldTransform());
    const btAlignedObjectArray<btFace>& faces = polyhedron_of(base)->m_faces;
    const btAlignedObjectArray<btVector3>& corners = polyhedron_of(visitor)->m_vertices;
    Separation best;
    for (int face = 0; face < faces.size(); ++face) {
        const auto& [x, y, z, offset] = faces[face].m_plane;
        float distance = block::Box::far;
        for (int i = 0; i < corners.size(); ++i)
            distance = std::min(distance, to_base(corners[i]).dot({x, y, z}) + offset);
        if (distance > best.distance) best = {base.link->axes * Float3{x, y, z}, distance};
    }
    return best;
}

/// A stick's ends are its parts, which have contacts of their own.
bool is_on_shaft(const Body::Stick& stick, Float3 normal) {
    constexpr float greatest_slant = 0.05F;  // The sine of the normal's angle from square with the stick.
    const Float3 run = stick.link->axes * (stick.ends[1] - stick.ends[0]);
    return std::abs(dot(run, normal)) < greatest_slant * length(run);
}

/// Which of its two parts is nearer to a point.
int nearer_part(const Body::Stick& stick, Float3 point) {
    const auto distance = [&](int end) { return length(stick.link->world_point(stick.ends[end]) - point); };
    return stick.parts[distance(1) < distance(0) ? 1 : 0];
}

/// Sticks count from 0, and -1 stands for a whole shape.
int piece_of_tip(int tip) {
    return -2 - tip;
}

}  // namespace

/// Takes the points of Bullet's algorithms, and of its clipping.
class Narrowphase::Collector final : public btCollisionWorld::ContactResultCallback,
                                     public btDiscreteCollisionDetectorInterface::Result {
public:
    Collector(const btCollisionObject& first, float reach, Narrowphase& owner)
        : first_(&first), points_(&owner.points_), ground_drop_(owner.part_shape_.getRadius()) {
        m_closestDistanceThreshold = reach;
        points_->clear();
    }

    btScalar addSingleResult(btManifoldPoint& found, const btCollisionObjectWrapper* a, int /*part_a*/, int /*index_a*/,
                             const btCollisionObjectWrapper* b, int /*part_b*/, int /*index_b*/) override {
        const bool is_swapped = a->getCollisionObject() != first_;
        if (is_swapped) std::swap(a, b);
        Point point{.position = 0.5F * from_bullet(found.m_positionWorldOnA + found.m_positionWorldOnB),
                    .normal = from_bullet(is_swapped ? -found.m_normalWorldOnB : found.m_normalWorldOnB),
                    .distance = found.getDistance(),
                    .own_piece = a->getCollisionShape()->getUserIndex(),
                    .other_piece = b->getCollisionShape()->getUserIndex()};
        const bool is_terrain = b->getCollisionShape()->getShapeType() == TRIANGLE_SHAPE_PROXYTYPE;
        if (point.distance < m_closestDistanceThreshold && (!is_terrain || fit_to_terrain(point, *b)))
            points_->push_back(point);
        return 0;
    }

    /// From clipping, which knows only the cores.
    void addContactPoint(const btVector3& normal, const btVector3& position, btScalar depth) override {
        points_->push_back(
            {from_bullet(position + 0.5F * depth * normal), from_bullet(normal), depth - 2 * object_skin, -1, -1});
    }
    void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
    void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}

private:
    /// Bullet takes each triangle for a thin plate by itself. Returns whether the point is also one of the solid
    /// ground.
    bool fit_to_terrain(Point& point, const btCollisionObjectWrapper& triangle) const {
        btVector3 outwards;
        static_cast<const btTriangleShape*>(triangle.getCollisionShape())->calcNormal(outwards);
        const float agreement = dot(point.normal, from_bullet(outwards));
        point.other_piece = triangle.m_index;
        // A top has been moved straight down, which moves a slope less far along its normal.
        if (outwards.z() > 0) point.distance += ground_drop_ * (1 - outwards.z());
        // What is straight behind a top has gone through it.
        if (agreement < -aligned && outwards.z() > 0) point.distance = -block::deepest_overlap;
        if (agreement > aligned || (agreement < -aligned && outwards.z() > 0)) {
            point.normal = from_bullet(outwards);
            return true;
        }
        // Most edges are only seams, so one counts when it is touched and no sooner.
        return agreement > 0 && point.distance < resting_slack;
    }

    const btCollisionObject* first_;
    std::vector<Point>* points_;
    float ground_drop_;
};

Narrowphase::Narrowphase(btCollisionWorld& world, const WorldSettings& settings, const PhysicsSettings& physics)
    : world_(&world),
      dt_(physics.time_step()),
      stick_friction_(static_cast<float>(settings.friction)),
      part_shape_(static_cast<float>(physics.stick_radius)),
      corner_shape_(object_skin) {}

void Narrowphase::find_touches(Body& body, std::span<const std::pair<RigidLink*, RigidLink*>> pairs) {
    last_touches_.assign(body.touches.begin(), body.touches.end());
    body.touches.clear();
    std::fill(body.is_supported.begin(), body.is_supported.end(), false);
    for (const auto& [own, other] : pairs) {
        const Body::Kind kind = other->body->kind;
        const float speed = own->speed + other->speed;
        if (!(speed < (kind == Body::ground ? hopeless_speed : wild_speed)) || !own->bounds.overlaps(other->bounds))
            continue;
        if (kind == Body::ground || (body.kind == Body::creature && kind != Body::creature)) try_tips(*own, *other);
        // Only its parts keep a creature from the ground, and a box needs more than its corners only among ridges.
        if (kind != Body::ground || own->tips.empty() || (body.kind != Body::creature && other->has_ridges))
            try_shapes(*own, *other);
    }
    std::ranges::sort(body.touches, {}, [](const Body::Touch& touch) { return std::tie(touch.key, touch.turn); });
    carry_impulses(body.touches);
}

std::span<Narrowphase::Point> Narrowphase::closest_points(btCollisionObject& first, RigidLink& second, float reach) {
    Collector collector{first, reach, *this};
    world_->contactPairTest(&first, &second, collector);
    return points_;
}

void Narrowphase::try_tips(RigidLink& own, RigidLink& other) {
    btSphereShape& shape = own.body->kind == Body::creature ? part_shape_ : corner_shape_;
    tip_.setCollisionShape(&shape);
    for (int i = 0; i < std::ssize(own.tips); ++i) {
        const RigidLink::Tip& tip = own.tips[i];
        const Float3 centre = own.link->world_point(tip.local_position);
        const float reach = block::contact_margin + 2 * dt_ * (length(own.link->velocity_at(centre)) + other.speed);
        if (!block::Box{centre, centre}.grown(shape.getRadius() + reach).overlaps(other.bounds)) continue;
        Prism::focus(other, centre, centre, reach);
        tip_.getWorldTransform().setOrigin(to_bullet(centre));
        for (Point& point : closest_points(tip_, other, reach)) {
            point.position = centre;  // So it does not roll.
            point.own_piece = piece_of_tip(i);
            add(own, other, point, tip.friction * other.getFriction());
            if (tip.part >= 0 && point.distance <= contact_height) own.body->is_supported[tip.part] = true;
        }
    }
}

void Narrowphase::try_shapes(RigidLink& own, RigidLink& other) {
    const float reach = block::contact_margin + 2 * dt_ * (own.speed + other.speed);
    Prism::focus(other, own.link->centre, own.link->centre, own.radius + reach);
    Prism::focus(own, other.link->centre, other.link->centre, other.radius + reach);
    const bool are_prisms = polyhedron_of(own) != nullptr && polyhedron_of(other) != nullptr;
    if (!are_prisms || !clip_faces(own, other, reach)) closest_points(own, other, reach);
    Body& body = *own.body;
    for (Point& point : points_) {
        if (body.kind != Body::creature) {
            add(own, other, point, own.getFriction() * other.getFriction());
            continue;
        }
        const Body::Stick& stick = body.sticks[point.own_piece];
        if (other.body->kind != Body::creature) {
            if (!is_on_shaft(stick, point.normal)) continue;
            add(own, other, point, stick.friction * other.getFriction());
            if (point.distance <= contact_height) body.is_supported[nearer_part(stick, point.position)] = true;
        } else if (other.body != &body || body.may_collide(std::minmax(point.own_piece, point.other_piece))) {
            // Axes that cross have no normal but rounding's, and sticks that lie on the ground can part only upwards.
            if (point.distance < 1e-4F - 2 * part_shape_.getRadius()) point.normal = Float3{0, 0, 1};
            add(own, other, point,
                stick_friction_ * (stick.friction + other.body->sticks[point.other_piece].friction) / 2);
        }
    }
}

bool Narrowphase::clip_faces(const RigidLink& own, const RigidLink& other, float reach) {
    constexpr float tolerance = 0.01F;
    Collector collector{own, reach, *this};
    const Separation from_own = best_face(own, other);
    const Separation from_other = best_face(other, own);
    // Of two faces that lie on each other, always the same one, so that the points keep their impulses.
    const bool is_own = from_own.distance > from_other.distance + resting_slack;
    const auto [outwards, between_cores] = is_own ? from_own : from_other;
    if (between_cores > reach + 2 * object_skin) return true;

    const RigidLink& base = is_own ? own : other;
    const RigidLink& visitor = is_own ? other : own;
    btPolyhedralContactClipping::clipHullAgainstHull(
        to_bullet(-outwards), *polyhedron_of(base), *polyhedron_of(visitor), base.getWorldTransform(),
        visitor.getWorldTransform(), -BT_LARGE_FLOAT, reach + 2 * object_skin, outlines_[0], outlines_[1], collector);
    for (Point& point : points_) point.normal = is_own ? -outwards : outwards;
    return !points_.empty() &&
           std::ranges::min(points_, {}, &Point::distance).distance + 2 * object_skin < between_cores + tolerance;
}

void Narrowphase::add(RigidLink& own, RigidLink& other, const Point& point, float friction) {
    Body& body = *own.body;
    Body::Touch& touch = body.touches.emplace_back(Body::Touch{
        .contact = {.link = own.link, .other = other.body->moves() ? other.link : nullptr, .friction = friction},
        .key = {body.index_of(*own.link), other.body->serial, other.body->index_of(*other.link), point.own_piece,
                point.other_piece},
        .turn = static_cast<int>(body.touches.size()),
        .own = &own,
        .other = &other});
    touch.contact.normal = point.normal;
    const bool passes_touch_on = body.kind == Body::creature || body.was_touched() || other.body->was_touched();
    if (point.distance <= contact_height && other.body->moves() && passes_touch_on) {
        body.note_touch();
        other.body->note_touch();
    }
    const float slack = body.kind == Body::creature ? 0 : resting_slack;
    touch.contact.place(point.position, point.distance - std::clamp(point.distance, -slack, slack));
}

/// Each takes over the impulse of the nearest that had its key in the last physics step.
void Narrowphase::carry_impulses(std::span<Body::Touch> touches) {
    for (Body::Touch& touch : touches) {
        block::Contact& contact = touch.contact;
        const auto earlier = std::ranges::equal_range(last_touches_, touch.key, {}, &Body::Touch::key);
        const auto nearest = std::ranges::min_element(
            earlier, {}, [&](const Body::Touch& old) { return length(old.contact.position - contact.position); });
        contact.aim(contact.normal, earlier.empty() ? Float3{} : nearest->contact.impulse);
        if (!earlier.empty()) nearest->contact.impulse = Float3{};
    }
}

}  // namespace phasmid::bullet
