// A whisker. It feels the ground, objects and food.
#include <algorithm>

#include "engine/sim/arena.h"

namespace phasmid {

double read_touch(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const Vec3 point = creature.body().position(receptor.part);
    const std::span<const FoodBall> food = creature.nearby.food;
    const double radius = arena.settings.food.radius;
    const double clearance = std::min(arena.world.clearance(point), clearance_from(food, radius, point));
    // A part at rest hovers about the surface. It feels that wherever its whisker points, or it would flicker.
    if (clearance <= contact_height) return std::min(arena.settings.receptors.touch_depth - clearance, 1.0);

    const Vec3 direction = creature.body().frame(receptor.part) * receptor.direction;
    const double range = receptor.reach * arena.settings.receptors.touch_range;
    const double distance =
        std::min(arena.world.cast_ray(point, direction, range), cast_ray_at(food, radius, point, direction));
    return distance < range ? -distance / range : -1;
}

}  // namespace phasmid
