#include "engine/sim/arena.h"

#include "engine/sim/objects.h"

namespace phasmid {

Arena::Arena(SimulationSettings given, Company of_world)
    : settings(std::move(given)), company(of_world), world(settings.world, settings.physics, company) {}

void Arena::remove(const Creature& creature) {
    world.remove(creature.body());
    std::erase_if(creatures, [gone = &creature](const std::unique_ptr<Creature>& one) { return one.get() == gone; });
}

void Arena::place_objects(Rng rng) {
    for (const Object& object : lay_out_objects(settings, rng)) objects.push_back({object, &world.add_object(object)});
}

BodyState Arena::lasting_state(const PlacedObject& placed) const {
    BodyState state = placed.body->state();
    return is_sound(state) ? state : world.first_state(placed.object);
}

void step(Arena& arena, Rules& rules) {
    const auto each_awake = [&](const auto& stage) {
        for (const std::unique_ptr<Creature>& creature : arena.creatures) {
            if (creature->is_awake) stage(*creature);
        }
    };
    const bool moves_first = arena.settings.has_springs();
    rules.before(arena);
    if (moves_first) arena.world.step();
    each_awake([&](Creature& creature) { creature.sense(arena); });
    each_awake([&](Creature& creature) { creature.think(arena.settings.brain); });
    each_awake([](Creature& creature) { creature.act(); });
    if (!moves_first) arena.world.step(arena.extra_drag);
    rules.after(arena);
}

}  // namespace phasmid
