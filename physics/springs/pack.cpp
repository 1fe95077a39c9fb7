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

void Pack::make_room(Rack& rack, int width) const {
    rack.has_water = bodies().front()->own_rack().has_water;
    rack.is_open_plain = bodies().front()->own_rack().is_open_plain;
    rack.around.reset(1, width);
    rack.parts.reset(most_rows(&Rack::parts), width);
    rack.sticks.reset(most_rows(&Rack::sticks), width);
    rack.muscles.reset(most_rows(&Rack::muscles), width);
}

void Pack::step(std::span<const double> /*extra_drags*/) {
    for (Body* body : bodies()) {
        if (body != nullptr) body->begin_step();
    }
    with_constant(instructions(), [&](auto with) { step_rack<with>(rack()); });
    for (Body* body : bodies()) {
        if (body != nullptr) body->end_step();
    }
}

}  // namespace phasmid::springs
