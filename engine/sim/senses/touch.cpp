// A whisker. It feels the ground, objects and food.
#include <algorithm>

#include "engine/sim/arena.h"

namespace phasmid {

double read_touch(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const Vec3 point = creature.body().position(receptor.part);
    const std::span<const FoodBall> food = creature.nearby.food;
    const double radius = arena.settings.food.radius;
    std::optional<double> depth = arena.world.felt_depth(creature.body(), receptor.part);
    if (const double gap = clearance_from(food, radius, point); gap <= contact_height)
        depth = std::max(depth.value_or(-gap), -gap);
    if (depth) return arena.settings.receptors.touch_depth + *depth;

    const Vec3 direction = creature.body().frame(receptor.part) * receptor.direction;
    const double range = receptor.reach * arena.settings.receptors.touch_range;
    const double distance =
        std::min(arena.world.cast_ray(point, direction, range), cast_ray_at(food, radius, point, direction));
    return distance < range ? -distance / range : -1;
}

}  // namespace phasmid
