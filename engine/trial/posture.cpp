#include "engine/trial/posture.h"

#include <algorithm>
#include <cmath>

namespace phasmid {

void Posture::take_bearings(const Body& body, const World& world) {
    const Vec3 middle = body.mean_position();
    for (int part = 1; part < body.part_count(); ++part) {
        if (glm::distance(body.position(part), middle) < glm::distance(body.position(trunk_), middle)) trunk_ = part;
    }
    trunk_up_ = glm::transpose(body.frame(trunk_)) * Vec3{0, 0, 1};
    first_floor_ = world.floor_under(middle);
}

void Posture::look(const Body& body, const World& world) {
    if (looks_++ == 0) take_bearings(body, world);
    const Vec3 middle = body.mean_position();
    Interval heights{middle.z, middle.z};
    double radius_squared = 0;
    double touching = 0;
    for (int part = 0; part < body.part_count(); ++part) {
        const Vec3 at = body.position(part);
        const Vec3 out{at.x - middle.x, at.y - middle.y, 0};
        heights = {std::min(heights.low, at.z), std::max(heights.high, at.z)};
        radius_squared = std::max(radius_squared, glm::dot(out, out));
        touching += body.touches_ground(part) ? 1 : 0;
    }
    totals_.height += heights.high - heights.low;
    totals_.span += 2 * std::sqrt(radius_squared);
    totals_.contact += touching / body.part_count();
    totals_.uprightness += (body.frame(trunk_) * trunk_up_).z;
    double clearance = touching > 0 ? 0 : unbounded;
    for (int part = 0; clearance > totals_.leap && part < body.part_count(); ++part) {
        const Vec3 at = body.position(part);
        clearance = std::min(clearance, at.z - world.floor_under(at));
    }
    totals_.leap = std::max(totals_.leap, clearance);
    totals_.ascent = world.floor_under(middle) - first_floor_;
}

void Posture::report(Measures& measures) const {
    for (const auto mean : {&Measures::height, &Measures::span, &Measures::contact, &Measures::uprightness})
        measures.*mean = totals_.*mean / std::max(looks_, 1);
    measures.leap = totals_.leap;
    measures.ascent = totals_.ascent;
}

}  // namespace phasmid
