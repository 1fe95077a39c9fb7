#include "physics/collider.h"

#include <algorithm>

namespace phasmid {
namespace {

/// A stick's box is this much larger than its ends' speeds ask for, in m, since its spin also brings it closer.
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

bool may_collide(const Rig::Stick& a, const Rig::Stick& b) {
    return a.link != b.link && std::ranges::find_first_of(a.parts, b.parts) == a.parts.end();
}

}  // namespace

Collider::Collider(const WorldSettings& world, const PhysicsSettings& physics)
    : radius_(static_cast<float>(physics.stick_radius)),
      friction_(static_cast<float>(world.friction)),
      within_bodies_(physics.self_collision) {}

void Collider::note_overlaps(Rig& rig) {
    if (!within_bodies_) return;
    follow(std::array{&rig}, 0);
    try_within(rig, bundles_.front(), 0);
    for (const Touch& touch : touches_) {
        if (touch.distance < 0) rig.born_overlapping.push_back(touch.pair);
    }
    std::ranges::sort(rig.born_overlapping);
}

void Collider::follow(std::span<Rig* const> rigs, float dt) {
    using simd::Float4;
    bundles_.clear();
    capsules_.clear();
    boxes_.clear();
    touches_.clear();
    for (int rig = 0; rig < std::ssize(rigs); ++rig) {
        Bundle bundle{.first = static_cast<int>(capsules_.size())};
        bool is_wild = false;
        for (const Rig::Stick& stick : rigs[rig]->sticks) {
            const Link& link = *stick.link;
            const Float4 from = link.world_point(stick.ends[0]);
            const Float4 to = link.world_point(stick.ends[1]);
            const float speed = std::max(simd::length(link.velocity_at(from)), simd::length(link.velocity_at(to)));
            const float margin = radius_ + contact_margin / 2 + 2 * speed * dt;
            capsules_.push_back({from, to, simd::length(to - from) / 2 + margin, rig, &stick});
            const Box box = Box{from < to ? from : to, from < to ? to : from}.grown(margin + box_room);
            boxes_.push_back(box.is_finite() ? box : Box{});
            bundle.box.include(box.low);
            bundle.box.include(box.high);
            is_wild |= !(speed < wild_speed);
        }
        bundle.end = static_cast<int>(capsules_.size());
        if (is_wild) bundle.box = {};
        bundles_.push_back(bundle);
    }
}

void Collider::try_within(const Rig& rig, const Bundle& bundle, float dt) {
    for (const IndexPair& pair : sweep_.find_overlaps(std::span{boxes_}.subspan(bundle.first, rig.sticks.size()))) {
        if (may_collide(rig.sticks[pair.first], rig.sticks[pair.second]) &&
            !std::ranges::binary_search(rig.born_overlapping, pair))
            try_pair(bundle.first + pair.first, bundle.first + pair.second, dt);
    }
}

void Collider::try_between(const Bundle& first, const Bundle& second, float dt) {
    if (!first.box.overlaps(second.box)) return;
    for (int a = first.first; a < first.end; ++a) {
        if (!boxes_[a].overlaps(second.box)) continue;
        for (int b = second.first; b < second.end; ++b) {
            if (boxes_[a].overlaps(boxes_[b])) try_pair(a, b, dt);
        }
    }
}

void Collider::try_pair(int first, int second, float dt) {
    using simd::Float4;
    const Capsule& a = capsules_[first];
    const Capsule& b = capsules_[second];
    const Float4 between = 0.5F * ((a.from + a.to) - (b.from + b.to));
    if (simd::dot(between, between) > (a.reach + b.reach) * (a.reach + b.reach)) return;

    const auto [on_a, on_b] = closest_shares(a.to - a.from, b.to - b.from, a.from - b.from);
    const Float4 near_b = b.from + on_b * (b.to - b.from);
    const Float4 apart = a.from + on_a * (a.to - a.from) - near_b;
    const float distance = simd::length(apart);
    const Touch touch{.position = near_b + 0.5F * apart,
                      .normal = distance > 1e-6F ? apart / distance : Float4{0, 0, 1, 0},
                      .distance = distance - 2 * radius_,
                      .pair = {first, second}};
    const Float4 velocity = a.stick->link->velocity_at(touch.position) - b.stick->link->velocity_at(touch.position);
    const float closing = std::max(0.0F, -simd::dot(velocity, touch.normal));
    if (touch.distance - 2 * closing * dt < contact_margin) touches_.push_back(touch);
}

Rig::Press::Key Collider::key_of(const Touch& touch, std::span<Rig* const> rigs) const {
    const int own = capsules_[touch.pair.first].rig;
    const int other = capsules_[touch.pair.second].rig;
    return {touch.pair.first - bundles_[own].first, rigs[other]->serial, touch.pair.second - bundles_[other].first};
}

std::span<const IndexPair> Collider::find_contacts(std::span<Rig* const> rigs, std::span<const IndexPair> near,
                                                   float dt) {
    follow(rigs, dt);
    for (std::size_t i = 0; within_bodies_ && i < rigs.size(); ++i) try_within(*rigs[i], bundles_[i], dt);
    for (const auto& [first, second] : near) try_between(bundles_[first], bundles_[second], dt);
    std::ranges::sort(touches_, {}, &Touch::pair);

    while (manifolds_.size() < touches_.size()) {
        manifolds_.emplace_back(nullptr, nullptr, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT).setNumContacts(1);
        const btVector3 zero{0, 0, 0};
        manifolds_.back().getContactPoint(0) = btManifoldPoint{zero, zero, zero, 0};
    }
    touching_rigs_.clear();
    for (std::size_t i = 0; i < touches_.size(); ++i) {
        const Touch& touch = touches_[i];
        const Capsule& a = capsules_[touch.pair.first];
        const Capsule& b = capsules_[touch.pair.second];
        const std::vector<Rig::Press>& presses = rigs[a.rig]->presses;
        const Rig::Press::Key key = key_of(touch, rigs);
        const auto last = std::ranges::lower_bound(presses, key, {}, &Rig::Press::key);
        btManifoldPoint& point = manifolds_[i].getContactPoint(0);
        aim_contact(point, touch.normal, last != presses.end() && last->key == key ? last->impulse : simd::Float4{});
        place_contact(point, touch.position, touch.distance);
        point.m_combinedFriction = friction_ * (a.stick->friction + b.stick->friction) / 2;
        manifolds_[i].setBodies(a.stick->link, b.stick->link);
        touching_rigs_.emplace_back(a.rig, b.rig);
    }
    return touching_rigs_;
}

void Collider::keep_impulses(std::span<Rig* const> rigs) {
    for (Rig* rig : rigs) rig->presses.clear();
    for (std::size_t i = 0; i < touches_.size(); ++i)
        rigs[touching_rigs_[i].first]->presses.push_back(
            {impulse_of(manifolds_[i].getContactPoint(0)), key_of(touches_[i], rigs)});
}

}  // namespace phasmid
