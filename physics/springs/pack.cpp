#include "physics/springs/pack.h"

namespace phasmid::springs {

void Body::board(Rack& rack, int lane) {
    rack.around.put(0, lane, own_.around.as<double>());
    rack.parts.put(0, lane, own_.parts.as<double>());
    rack.sticks.put(0, lane, own_.sticks.as<double>());
    rack.muscles.put(0, lane, own_.muscles.as<double>());
    rack.terrains[lane] = own_.terrains.front();
    rack_ = &rack;
    lane_ = lane;
}

void Body::leave() {
    rack_->parts.take(0, lane_, own_.parts.as<double>());
    rack_->sticks.take(0, lane_, own_.sticks.as<double>());
    rack_->muscles.take(0, lane_, own_.muscles.as<double>());
    // What stays behind in the lane must ask no terrain.
    for (int part = 0; part < part_count(); ++part) rack_->parts.set(part, lane_, {});
    rack_ = &own_;
    lane_ = 0;
}

void Pack::load(std::span<phasmid::Body* const> bodies, Instructions widest) {
    instructions_ = instructions_for<double>(static_cast<int>(bodies.size()), widest);
    bodies_.clear();
    for (phasmid::Body* body : bodies) bodies_.push_back(static_cast<Body*>(body));
    if (bodies_.size() == 1) return;

    int parts = 0;
    int sticks = 0;
    std::array<const lanes::Wiring<double>*, lanes::most_bodies> ends{};
    for (std::size_t lane = 0; lane < bodies_.size(); ++lane) {
        const Rack& own = bodies_[lane]->own_rack();
        parts = std::max(parts, own.parts.size());
        sticks = std::max(sticks, own.sticks.size());
        ends[lane] = &own.ends;
        rack_.has_water = own.has_water;
        rack_.is_open_plain = own.is_open_plain;
    }
    const int width = width_of<double>(instructions_);
    rack_.around.reset(1, width);
    rack_.parts.reset(parts, width);
    rack_.sticks.reset(sticks, width);
    rack_.muscles.reset(2 * sticks, width);
    rack_.ends.join(std::span{ends}.first(bodies_.size()), width);
    for (int lane = 0; lane < std::ssize(bodies_); ++lane) bodies_[lane]->board(rack_, lane);
}

void Pack::step(std::span<const double> /*extra_drags*/) {
    for (Body* body : bodies_) {
        if (body != nullptr) body->begin_step();
    }
    Rack& rack = bodies_.size() == 1 ? bodies_.front()->own_rack() : rack_;
    with_constant(instructions_, [&](auto with) { step_rack<with>(rack); });
    for (Body* body : bodies_) {
        if (body != nullptr) body->end_step();
    }
}

void Pack::release(int lane) {
    if (bodies_.size() > 1) bodies_[lane]->leave();
    bodies_[lane] = nullptr;
}

}  // namespace phasmid::springs
