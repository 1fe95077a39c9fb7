// What the temperament wants, and what it feels.
#include <array>

#include "engine/sim/arena.h"
#include "engine/sim/senses/intent.h"
#include "neuro/temperament/temperament.h"

namespace phasmid {

double read_temper(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    const Temperament* temperament = creature.psyche().temperament();
    if (temperament == nullptr || receptor.reading < Reading::fear)
        return reading_from(creature.psyche().tempers_intent(), receptor, creature.body());
    // In the order of `Reading`.
    const auto& [fear, aggression, desire, boredom, loyalty] = temperament->feelings();
    return std::array{fear, aggression, desire, boredom,
                      loyalty}[static_cast<int>(receptor.reading) - static_cast<int>(Reading::fear)];
}

}  // namespace phasmid
