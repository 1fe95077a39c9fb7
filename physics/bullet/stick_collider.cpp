#include "physics/bullet/stick_collider.h"

#include <algorithm>

#include "physics/terrain.h"

namespace phasmid::bullet {
namespace {

/// A stick's box is this much larger than its ends' speeds ask for, in m, since its spin also brings it closer.
constexpr float box_room = 0.15F;

}  // namespace

StickCollider::StickCollider(const WorldSettings& world, const PhysicsSettings& physics)
    : radius_(static_cast<float>(physics.stick_radius)),
      friction_(static_cast<float>(world.friction)),
      period_(world.landscape.period()),
      within_bodies_(physics.self_collision) {}

void StickCollider::note_overlaps(Body& body) {
    if (!within_bodies_) return;
    follow(std::array{&body}, 0);
    try_within(body, bundles_.front(), 0);
    for (const Touch& touch : touches_) {
        if (touch.distance < 0) body.born_overlapping.push_back(touch.pair);
    }
    std::ranges::sort(body.born_overlapping);
}

void StickCollider::follow(std::span<Body* const> bodies, float dt) {
    bundles_.clear();
    capsules_.clear();
    boxes_.clear();
    touches_.clear();
    for (int body = 0; body < std::ssize(bodies); ++body) {
        Bundle bundle{.first = static_cast<int>(capsules_.size())};
        bool is_wild = false;
        for (const Body::Stick& stick : bodies[body]->sticks) {
            const block::Link& link = *stick.link;
            const Float3 from = link.world_point(stick.ends[0]);
            const Float3 to = link.world_point(stick.ends[1]);
            const float speed = std::max(length(link.velocity_at(from)), length(link.velocity_at(to)));
            const float margin = radius_ + block::contact_margin / 2 + 2 * speed * dt;
            capsules_.push_back(
                {from, to, length(to - from) / 2 + margin, margin, length(link.motion.spin) * dt, body, &stick});
            block::Box box{from, from};
            box.include(to);
            box = box.grown(margin + box_room);
            boxes_.push_back(box.is_finite() ? box : block::Box{});
            bundle.box.include(box.low);
            bundle.box.include(box.high);
            is_wild |= !(speed < wild_speed);
        }
        bundle.end = static_cast<int>(capsules_.size());
        if (is_wild) bundle.box = {};
        bundles_.push_back(bundle);
    }
}

void StickCollider::try_within(const Body& body, const Bundle& bundle, float dt) {
    for (const block::IndexPair& pair :
         sweep_.find_overlaps(std::span{boxes_}.subspan(bundle.first, body.sticks.size()))) {
        if (body.may_collide(pair)) try_pair(bundle.first + pair.first, bundle.first + pair.second, dt);
    }
}

void StickCollider::try_between(const Bundle& first, const Bundle& second, float dt) {
    const auto middle = [](const Bundle& bundle) { return to_vec(0.5F * (bundle.box.low + bundle.box.high)); };
    const Float3 lap = from_vec(lap_towards(middle(first), middle(second), period_));
    const block::Box other = second.box.moved(lap);
    if (!first.box.overlaps(other)) return;
    for (int a = first.first; a < first.end; ++a) {
        if (!boxes_[a].overlaps(other)) continue;
        const block::Box own = boxes_[a].moved(-lap);
        for (int b = second.first; b < second.end; ++b) {
            if (own.overlaps(boxes_[b])) try_pair(a, b, dt, lap);
        }
    }
}

void StickCollider::try_pair(int first, int second, float dt, const Float3& lap) {
    const Capsule& a = capsules_[first];
    Capsule b = capsules_[second];
    b.from += lap;
    b.to += lap;
    const Float3 between = 0.5F * ((a.from + a.to) - (b.from + b.to));
    if (dot(between, between) > (a.reach + b.reach) * (a.reach + b.reach)) return;
    // The point of contact is off the axes, where a spin adds to the speed.
    const float gap = (a.margin + b.margin) / std::max(1 - a.turn - b.turn, 1e-6F);
    if (are_clearly_apart(a.to - a.from, b.to - b.from, between, gap)) return;

    const auto [on_a, on_b] = closest_shares(a.to - a.from, b.to - b.from, a.from - b.from);
    const Float3 near_b = b.from + on_b * (b.to - b.from);
    const Float3 apart = a.from + on_a * (a.to - a.from) - near_b;
    const float distance = length(apart);
    const Touch touch{.position = near_b + 0.5F * apart,
                      .normal = distance > 1e-6F ? apart / distance : Float3{0, 0, 1},
                      .distance = distance - 2 * radius_,
                      .pair = {first, second},
                      .lap = lap};
    const Float3 velocity =
        a.stick->link->velocity_at(touch.position) - b.stick->link->velocity_at(touch.position - lap);
    const float closing = std::max(0.0F, -dot(velocity, touch.normal));
    if (touch.distance - 2 * closing * dt < block::contact_margin) touches_.push_back(touch);
}

Body::StickImpulse::Key StickCollider::key_of(const Touch& touch, std::span<Body* const> bodies) const {
    const int own = capsules_[touch.pair.first].body;
    const int other = capsules_[touch.pair.second].body;
    return {touch.pair.first - bundles_[own].first, bodies[other]->serial, touch.pair.second - bundles_[other].first};
}

std::span<const block::IndexPair> StickCollider::find_contacts(std::span<Body* const> bodies,
                                                               std::span<const block::IndexPair> near, float dt) {
    follow(bodies, dt);
    for (std::size_t i = 0; within_bodies_ && i < bodies.size(); ++i) try_within(*bodies[i], bundles_[i], dt);
    for (const auto& [first, second] : near) try_between(bundles_[first], bundles_[second], dt);
    std::ranges::sort(touches_, {}, &Touch::pair);

    contacts_.clear();
    touching_bodies_.clear();
    for (const Touch& touch : touches_) {
        const Capsule& a = capsules_[touch.pair.first];
        const Capsule& b = capsules_[touch.pair.second];
        const std::vector<Body::StickImpulse>& stick_impulses = bodies[a.body]->stick_impulses;
        const Body::StickImpulse::Key key = key_of(touch, bodies);
        const auto last = std::ranges::lower_bound(stick_impulses, key, {}, &Body::StickImpulse::key);
        block::Contact& contact =
            contacts_.emplace_back(block::Contact{.link = a.stick->link,
                                                  .other = b.stick->link,
                                                  .friction = friction_ * (a.stick->friction + b.stick->friction) / 2,
                                                  .lap = touch.lap});
        contact.aim(touch.normal, last != stick_impulses.end() && last->key == key ? last->impulse : Float3{});
        contact.place(touch.position, touch.distance);
        touching_bodies_.emplace_back(a.body, b.body);
    }
    return touching_bodies_;
}

void StickCollider::keep_impulses(std::span<Body* const> bodies) {
    for (Body* body : bodies) body->stick_impulses.clear();
    for (std::size_t i = 0; i < touches_.size(); ++i)
        bodies[touching_bodies_[i].first]->stick_impulses.push_back(
            {contacts_[i].impulse, key_of(touches_[i], bodies)});
}

}  // namespace phasmid::bullet
