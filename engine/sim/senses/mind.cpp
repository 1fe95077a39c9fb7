// What the mind wants, and what it attends to.
#include "neuro/mind/mind.h"

#include "engine/sim/arena.h"
#include "engine/sim/senses/intent.h"

namespace phasmid {

double read_mind(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    const Mind* mind = creature.psyche().mind();
    if (mind != nullptr && receptor.reading == Reading::bearing)
        return half_turns(seen_from(creature.body(), receptor.part, mind->attended_direction()));
    if (mind != nullptr && receptor.reading == Reading::action) return mind->action() == receptor.number ? 1 : 0;
    return reading_from(creature.psyche().minds_intent(), receptor, creature.body());
}

}  // namespace phasmid
