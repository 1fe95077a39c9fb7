#include "physics/collider.h"

#include <algorithm>

#include <BulletCollision/BroadphaseCollision/btOverlappingPairCache.h>

namespace phasmid {
namespace {

/// A stick's box in the broadphase is this much too large, in m, so that it seldom has to be moved.
constexpr float box_room = 0.15F;

/// The share of the way along each of two segments at which they come closest.
std::pair<float, float> closest_shares(simd::Float4 run_a, simd::Float4 run_b, simd::Float4 b_to_a) {
    using simd::dot;
    const auto share = [](float top, float bottom) {
        return bottom > 1e-10F ? std::clamp(top / bottom, 0.0F, 1.0F) : 0.5F;
    };
    const float aa = dot(run_a, run_a);
    const float bb = dot(run_b, run_b);
    const float ab = dot(run_a, run_b);
    const float along_a = dot(run_a, b_to_a);
    const float along_b = dot(run_b, b_to_a);
    const float on_b = share(ab * share(ab * along_b - bb * along_a, aa * bb - ab * ab) + along_b, bb);
    return {share(ab * on_b - along_a, aa), on_b};
}

}  // namespace

Collider::Collider(const WorldSettings& world, const PhysicsSettings& physics)
    : radius_(static_cast<float>(physics.stick_radius)),
      friction_(static_cast<float>(world.friction)),
      within_bodies_(physics.self_collision) {
    broadphase_.getOverlappingPairCache()->setOverlapFilterCallback(this);
}

Collider::~Collider() {
    // With the pairs gone first, no proxy has to search them.
    btOverlappingPairCache& cache = *broadphase_.getOverlappingPairCache();
    while (const int count = cache.getNumOverlappingPairs()) {
        const btBroadphasePair& last = cache.getOverlappingPairArray()[count - 1];
        cache.removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, nullptr);
    }
    for (const Capsule& capsule : capsules_) broadphase_.destroyProxy(capsule.proxy, nullptr);
}

void Collider::add(const Rig& rig) {
    const auto first = static_cast<int>(capsules_.size());
    for (const Rig::Stick& stick : rig.sticks) {
        capsules_.push_back({.number = static_cast<int>(capsules_.size()), .body = body_count_, .stick = &stick});
        follow(capsules_.back(), 0);
    }
    ++body_count_;
    if (!within_bodies_) return;
    find_touches(0);
    for (const Touch& touch : touches_) {
        if (touch.distance < 0 && touch.pair.first >= first) born_overlapping_.push_back(touch.pair);
    }
    touches_.clear();
}

bool Collider::needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const {
    const auto& a = *static_cast<const Capsule*>(first->m_clientObject);
    const auto& b = *static_cast<const Capsule*>(second->m_clientObject);
    if (a.body != b.body) return true;
    return within_bodies_ && a.stick->link != b.stick->link &&
           std::ranges::find_first_of(a.stick->parts, b.stick->parts) == a.stick->parts.end();
}

void Collider::follow(Capsule& capsule, float dt) {
    using simd::Float4;
    const Link& link = *capsule.stick->link;
    const Float4 from = capsule.from = link.world_point(capsule.stick->ends[0]);
    const Float4 to = capsule.to = link.world_point(capsule.stick->ends[1]);
    const float speed = std::max(simd::length(link.velocity_at(from)), simd::length(link.velocity_at(to)));
    const float margin = radius_ + contact_margin / 2 + 2 * speed * dt;
    capsule.reach = simd::length(to - from) / 2 + margin;
    // Bullet's tree cannot hold a body that has blown up.
    if (!(simd::length(from) + capsule.reach < 1e9F) && capsule.proxy != nullptr) return;

    const Float4 low = (from < to ? from : to) - margin;
    const Float4 high = (from < to ? to : from) + margin;
    const btVector3 box_low = simd::to_bullet(low - box_room);
    const btVector3 box_high = simd::to_bullet(high + box_room);
    if (capsule.proxy == nullptr) {
        capsule.proxy = broadphase_.createProxy(box_low, box_high, CAPSULE_SHAPE_PROXYTYPE, &capsule, 1, 1, nullptr);
    } else if (const auto out =
                   (low < simd::load(capsule.proxy->m_aabbMin)) | (high > simd::load(capsule.proxy->m_aabbMax));
               (out[0] | out[1] | out[2]) != 0) {
        broadphase_.setAabb(capsule.proxy, box_low, box_high, nullptr);
    }
}

Collider::Touch Collider::measure(const Capsule& a, const Capsule& b) const {
    using simd::Float4;
    const auto [on_a, on_b] = closest_shares(a.to - a.from, b.to - b.from, a.from - b.from);
    const Float4 near_b = b.from + on_b * (b.to - b.from);
    const Float4 apart = a.from + on_a * (a.to - a.from) - near_b;
    const float distance = simd::length(apart);
    return {.position = near_b + 0.5F * apart,
            .normal = distance > 1e-6F ? apart / distance : Float4{0, 0, 1, 0},
            .distance = distance - 2 * radius_,
            .pair = {a.number, b.number}};
}

void Collider::find_touches(float dt) {
    touches_.clear();
    broadphase_.calculateOverlappingPairs(nullptr);
    btOverlappingPairCache& cache = *broadphase_.getOverlappingPairCache();
    for (int i = 0; i < cache.getNumOverlappingPairs(); ++i) {
        // Bullet puts the older proxy first.
        const btBroadphasePair& pair = cache.getOverlappingPairArray()[i];
        const auto& a = *static_cast<const Capsule*>(pair.m_pProxy0->m_clientObject);
        const auto& b = *static_cast<const Capsule*>(pair.m_pProxy1->m_clientObject);
        const simd::Float4 between = 0.5F * ((a.from + a.to) - (b.from + b.to));
        if (simd::dot(between, between) > (a.reach + b.reach) * (a.reach + b.reach)) continue;

        const Touch touch = measure(a, b);
        const simd::Float4 velocity =
            a.stick->link->velocity_at(touch.position) - b.stick->link->velocity_at(touch.position);
        const float closing = std::max(0.0F, -simd::dot(velocity, touch.normal));
        if (touch.distance - 2 * closing * dt < contact_margin &&
            !std::ranges::binary_search(born_overlapping_, touch.pair))
            touches_.push_back(touch);
    }
    std::ranges::sort(touches_, {}, &Touch::pair);
}

void Collider::find_contacts(Islands& islands, float dt) {
    for (std::size_t i = 0; i < touches_.size(); ++i)
        touches_[i].impulse = impulse_of(manifolds_[i].getContactPoint(0));
    std::swap(touches_, last_touches_);
    for (Capsule& capsule : capsules_) follow(capsule, dt);
    find_touches(dt);

    while (manifolds_.size() < touches_.size()) {
        manifolds_.emplace_back(nullptr, nullptr, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT).setNumContacts(1);
        const btVector3 zero{0, 0, 0};
        manifolds_.back().getContactPoint(0) = btManifoldPoint{zero, zero, zero, 0};
    }
    for (std::size_t i = 0; i < touches_.size(); ++i) {
        const Touch& touch = touches_[i];
        const Rig::Stick& a = *capsules_[touch.pair.first].stick;
        const Rig::Stick& b = *capsules_[touch.pair.second].stick;
        const auto last = std::ranges::lower_bound(last_touches_, touch.pair, {}, &Touch::pair);
        btManifoldPoint& point = manifolds_[i].getContactPoint(0);
        aim_contact(point, touch.normal,
                    last != last_touches_.end() && last->pair == touch.pair ? last->impulse : simd::Float4{});
        place_contact(point, touch.position, touch.distance);
        point.m_combinedFriction = friction_ * (a.friction + b.friction) / 2;
        manifolds_[i].setBodies(a.link, b.link);
        islands.join(capsules_[touch.pair.first].body, capsules_[touch.pair.second].body, &manifolds_[i]);
    }
}

}  // namespace phasmid
