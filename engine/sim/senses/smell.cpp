// The smell of food, of other creatures, or of both.
#include "engine/sim/arena.h"

namespace phasmid {

double read_smell(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const Vec3 point = creature.body().position(receptor.part);
    const Scent scent = receptor.type->scent;
    const double smell = (scent == Scent::creatures ? 0 : smell_of(creature.nearby.food, point)) +
                         (scent == Scent::food ? 0 : smell_of(creature.nearby.others, point));
    return arena.settings.receptors.cap_smell ? std::min(smell, 1.0) : smell;
}

}  // namespace phasmid
