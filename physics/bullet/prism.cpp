#include "physics/bullet/prism.h"

#include <algorithm>

namespace phasmid::bullet {

Prism::Prism(const Object& object, const block::Link& link)
    : to_own_(link.axes),
      is_ramp_(object.shape == Shape::ramp),
      is_long_(std::max({object.size.x, object.size.y, object.size.z}) > longest_exact_shape) {
    setMargin(object_skin);
    for (const Vec3& corner : corners_of(object, object_skin)) {
        core_.include(from_vec(corner));
        addPoint(to_bullet(local_direction(link, corner)));
    }
    initializePolyhedralFeatures();
}

void Prism::focus(RigidLink& link, Float3 from, Float3 to, float radius) {
    if (!link.getCollisionShape()->isPolyhedral()) return;
    auto& prism = static_cast<Prism&>(*link.getCollisionShape());
    if (!prism.is_long_) return;
    block::Box window;
    for (const Float3 point : {from, to})
        window.include(prism.to_own_ * (transposed(link.link->axes) * (point - link.link->centre)));
    window = window.grown(radius + 1);
    prism.crop(prism.core_.nearest(window.low), prism.core_.nearest(window.high));
}

void Prism::crop(Float3 low, Float3 high) {
    const Float3 size = core_.high - core_.low;
    const auto slope_at = [&](float x) { return core_.low[2] + size[2] * (x - core_.low[0]) / size[0]; };
    const bool has_slope = is_ramp_ && slope_at(low[0]) < high[2];
    if (has_slope) low[2] = std::min(low[2], slope_at(low[0]));
    for (int i = 0; i < getNumPoints(); ++i) {
        Float3 corner{i % 2 == 1 ? high[0] : low[0], i % 4 >= 2 ? high[1] : low[1], low[2]};
        if (i >= 4) corner[2] = has_slope ? slope_at(corner[0]) : high[2];
        getUnscaledPoints()[i] = to_bullet(transposed(to_own_) * corner);
    }
}

}  // namespace phasmid::bullet
