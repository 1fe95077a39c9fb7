#include "physics/block/pack.h"

namespace phasmid::block {
namespace {

/// As many rows for each link as any of the bodies has for it.
template <template <class> class Row>
void make_room_in(Rack& rack, ByLink<Row> Rack::* member, std::span<Body* const> bodies, int width) {
    std::vector<int>& starts = (rack.*member).starts;
    starts.assign(rack.links.size() + 1, 0);
    for (const Body* body : bodies) {
        const std::vector<int>& own = (body->own_rack().*member).starts;
        for (std::size_t i = 1; i < own.size(); ++i) starts[i] = std::max(starts[i], own[i] - own[i - 1]);
    }
    for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
    (rack.*member).table.reset(starts.back(), width);
}

template <template <class> class Row>
void put(ByLink<Row>& wide, int lane, const ByLink<Row>& own) {
    for (int link = 0; link + 1 < std::ssize(own.starts); ++link)
        wide.table.put(wide.starts[link], lane, own.template of<float>(link));
}

template <template <class> class Row>
void take(const ByLink<Row>& wide, int lane, ByLink<Row>& own) {
    for (int link = 0; link + 1 < std::ssize(own.starts); ++link)
        wide.table.take(wide.starts[link], lane, own.template of<float>(link));
}

}  // namespace

Kernel::Kernel() = default;
Kernel::~Kernel() = default;

void Body::move_places(const Rack& from, const Rack& to) {
    for (Place& place : places_) place.row += to.parts.starts[place.link] - from.parts.starts[place.link];
}

void Body::board(Rack& rack, int lane) {
    rack.whole.put(0, lane, own_.whole.as<float>());
    rack.links.put(0, lane, own_.links.as<float>());
    rack.hinges.put(0, lane, own_.hinges.as<float>());
    rack.drives.put(0, lane, own_.drives.as<float>());
    put(rack.parts, lane, own_.parts);
    put(rack.footings, lane, own_.footings);
    put(rack.paddles, lane, own_.paddles);
    put(rack.buoys, lane, own_.buoys);
    rack.terrains[lane] = own_.terrains.front();
    move_places(own_, rack);
    rack_ = &rack;
    lane_ = lane;
}

void Body::leave() {
    Rack& rack = *rack_;
    rack.whole.take(0, lane_, own_.whole.as<float>());
    rack.links.take(0, lane_, own_.links.as<float>());
    rack.hinges.take(0, lane_, own_.hinges.as<float>());
    rack.drives.take(0, lane_, own_.drives.as<float>());
    take(rack.parts, lane_, own_.parts);
    take(rack.footings, lane_, own_.footings);
    // What stays behind in the lane must meet no ground, which would cost the others time.
    for (const Place& place : places_) rack.parts.table.set(place.row, lane_, &PartOf<float>::is_there, 0);
    for (int row = 0; row < rack.footings.table.size(); ++row)
        rack.footings.table.set(row, lane_, &FootingOf<float>::is_near, 0);
    move_places(rack, own_);
    rack_ = &own_;
    lane_ = 0;
}

void Pack::make_room(Rack& rack, int width) const {
    rack.regime = bodies().front()->own_rack().regime;
    rack.whole.reset(1, width);
    rack.links.reset(most_rows(&Rack::links), width);
    rack.hinges.reset(most_rows(&Rack::hinges), width);
    rack.drives.reset(most_rows(&Rack::drives), width);
    make_room_in(rack, &Rack::parts, bodies(), width);
    make_room_in(rack, &Rack::footings, bodies(), width);
    make_room_in(rack, &Rack::paddles, bodies(), width);
    make_room_in(rack, &Rack::buoys, bodies(), width);
}

Kernel& Pack::kernel() {
    std::unique_ptr<Kernel>& kernel = kernels_[static_cast<int>(instructions())];
    if (!kernel) kernel = with_constant(instructions(), [](auto with) { return make_kernel<with>(); });
    return *kernel;
}

void Pack::step(std::span<const double> extra_drags) {
    for (std::size_t lane = 0; lane < bodies().size(); ++lane) {
        if (Body* body = bodies()[lane]) body->begin_step(extra_drags[lane]);
    }
    kernel().step(rack());
    for (Body* body : bodies()) {
        if (body != nullptr) body->Body::end_step();
    }
}

}  // namespace phasmid::block
