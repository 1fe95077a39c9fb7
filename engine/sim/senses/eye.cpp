// A ray that tells what it meets first. It looks through the creature's own body.
#include "engine/sim/arena.h"
#include "neuro/organ_classes.h"

namespace phasmid {

double read_eye(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const Body& body = creature.body();
    const Vec3 direction = body.frame(receptor.part) * receptor.direction;
    // It sits on top of its part, or one that lay on the ground would see nothing else.
    const Vec3 point = body.position(receptor.part) + Vec3{0, 0, 0.1};
    const double range = arena.settings.receptors.sight_range;

    const std::optional<RayHit> hit = arena.world.pick(point, direction, range, &body);
    const double to_food = cast_ray_at(creature.nearby.food, arena.settings.food.radius, point, direction);
    const double distance = std::min({range, to_food, hit ? hit->distance : range});
    SeenKind seen = SeenKind::food;
    if (hit && hit->distance < to_food)
        seen = hit->body == nullptr       ? SeenKind::ground
               : hit->body->is_creature() ? SeenKind::creature
                                          : SeenKind::object;
    const auto wanted = static_cast<SeenKind>(receptor.parameters[0]);
    return wanted == SeenKind::anything || wanted == seen ? 1 - distance / range : 0;
}

}  // namespace phasmid
