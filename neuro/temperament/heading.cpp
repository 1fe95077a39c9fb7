#include "neuro/temperament/heading.h"

#include <algorithm>

namespace phasmid {
namespace {

/// A sum this short is only rounding, and has no direction.
constexpr double negligible = 1e-9;

Vec2 to_the_left(Vec2 v) {
    return {-v.y, v.x};
}

Vec2 without_walls(Vec2 heading, const Outlook& outlook) {
    for (const Percept& thing : outlook.things) {
        if (thing.category != Category::wall || thing.distance >= outlook.body_length) continue;
        const Vec2 inwards = direction_to(thing.offset);
        heading -= inwards * std::max(0.0, glm::dot(heading, inwards));
    }
    return direction_to(heading);
}

}  // namespace

Vec2 direction_to(Vec2 offset) {
    const double length = glm::length(offset);
    return length > negligible ? offset / length : Vec2{0};
}

Vec2 blend_heading(const Pull& pull, std::span<const GroundArea> areas, bool is_panic) {
    Vec2 sum = is_panic ? Vec2{0} : pull.size * direction_to(pull.goal);
    Vec2 strongest = sum;
    for (const GroundArea& area : areas) {
        if (area.kind == GroundArea::Kind::good || (is_panic && area.kind == GroundArea::Kind::safe)) continue;
        const Vec2 term = area.value * direction_to(area.end);
        sum += term;
        if (glm::dot(term, term) > glm::dot(strongest, strongest)) strongest = term;
    }
    return direction_to(glm::length(sum) > negligible ? sum : to_the_left(strongest));
}

Vec2 along_walls(Vec2 heading, const Outlook& outlook) {
    // Head-on, or in a corner, nothing is left of it.
    for (const Vec2 tried : {heading, to_the_left(heading), -to_the_left(heading)}) {
        if (const Vec2 free = without_walls(tried, outlook); free != Vec2{0}) return free;
    }
    return Vec2{0};
}

}  // namespace phasmid
