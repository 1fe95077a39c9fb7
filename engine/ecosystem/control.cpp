// A control for selection (Bedau and Brown's neutral shadow, 1999). Each inhabitant holds the place of one of its
// genomes, which does nothing. For each birth a random one in that habitat has a child, and for each death a random one
// dies.
#include "engine/ecosystem/stages.h"

namespace phasmid {

Inhabitant& draw_control(Ecosystem& ecosystem, Inhabitant& place_holder) {
    constexpr std::uint64_t control_stream = 204;
    Rng rng = Rng{ecosystem.rules.seed}.fork(control_stream).fork(ecosystem.state.steps).fork(place_holder.life.id);
    while (true) {
        Inhabitant& drawn = rng.pick(ecosystem.inhabitants);
        // One that is dead, and earlier in the list, has already taken its genome along.
        const bool is_gone = drawn.death && drawn.life.id < place_holder.life.id;
        if (drawn.habitat == place_holder.habitat && !is_gone) return drawn;
    }
}

}  // namespace phasmid
