// What the senses of a mind and of a temperament share.
#pragma once

#include "base/math.h"
#include "engine/sim/creature.h"

namespace phasmid {

/// The cosine and sine of a direction, from the x axis of the part as seen from above; 0 if either is undefined.
inline Vec2 seen_from(const Body& body, int part, Vec2 direction) {
    if (direction == Vec2{0}) return direction;
    const Vec2 front{body.frame(part)[0]};
    const double length = glm::length(front);
    return length > 1e-6 ? Vec2{glm::dot(front, direction), front.x * direction.y - front.y * direction.x} / length
                         : Vec2{0};
}

inline double half_turns(Vec2 direction) {
    return direction == Vec2{0} ? 0 : math::atan2(direction.y, direction.x) / math::pi;
}

inline double reading_from(const Intent& intent, const Receptor& receptor, const Body& body) {
    switch (receptor.reading) {
        case Reading::steer:
            return half_turns(seen_from(body, receptor.part, intent.heading));
        case Reading::side:
            return seen_from(body, receptor.part, intent.heading).y;
        case Reading::ahead:
            return seen_from(body, receptor.part, intent.heading).x;
        case Reading::near:
            return intent.near;
        case Reading::urgency:
            return intent.urgency;
        case Reading::act:
            return static_cast<int>(intent.act) == receptor.number ? 1 : 0;
        default:
            return 0;
    }
}

}  // namespace phasmid
