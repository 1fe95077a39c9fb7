#include "engine/sim/crowd.h"

#include <algorithm>

#include "base/workers.h"
#include "neuro/pool.h"

namespace phasmid {
namespace {

/// A troop should fill its lanes, and fit into a core's own cache.
constexpr int smallest_troop = 16;
constexpr int largest_troop = 48;
constexpr int troops_per_thread = 4;

/// For fewer, filling a pool takes longer than it saves.
constexpr int least_pooled_steps = 4;

class NoRules final : public Rules {
public:
    void before(Arena& /*arena*/) override {}
    void after(Arena& /*arena*/) override {}
};

bool can_split(const Arena& arena) {
    const PhysicsSettings& physics = arena.settings.physics;
    return physics.solver == Solver::block && !physics.self_collision && arena.objects.empty() &&
           std::ranges::none_of(arena.creatures, &Creature::has_eyes);
}

void advance_troop(const Arena& arena, const Troop& troop, int steps) {
    std::vector<Creature*> creatures;
    std::vector<Body*> bodies;
    std::vector<Network*> networks;
    for (const int member : troop.members) {
        Creature& creature = *creatures.emplace_back(arena.creatures[member].get());
        bodies.push_back(&creature.body());
        if (steps >= least_pooled_steps && arena.settings.brain.speed == 1 && NetworkPool::takes(creature.brain()))
            networks.push_back(&creature.brain());
    }
    March march{arena.world, bodies, troop, best_instructions()};
    NetworkPool brains{best_instructions()};
    brains.load(networks);
    for (int i = 0; i < steps; ++i) {
        for (Creature* creature : creatures) {
            creature->sense(arena);
            if (!creature->brain().is_pooled()) creature->think(arena.settings.brain);
        }
        brains.step();
        for (Creature* creature : creatures) creature->act();
        march.step();
    }
    for (Network* network : networks) brains.release(*network);
}

}  // namespace

void Crowd::muster(const Arena& arena, int steps, int threads) {
    troops_.clear();
    if (!can_split(arena)) return;
    std::vector<Body*> bodies;
    bodies.reserve(arena.creatures.size());
    for (const std::unique_ptr<Creature>& creature : arena.creatures) bodies.push_back(&creature->body());
    const int cores = usable_threads(threads);
    const int share = static_cast<int>(bodies.size()) / (cores > 1 ? troops_per_thread * cores : 1);
    troops_ = find_troops(arena.world, bodies, steps * step_seconds, std::clamp(share, smallest_troop, largest_troop));
}

void Crowd::advance(Arena& arena, int steps, int threads) const {
    if (troops_.empty()) {
        NoRules rules;
        for (int i = 0; i < steps; ++i) step(arena, rules);
        return;
    }
    for_each_index(troops_.size(), threads, [&](std::size_t i) { advance_troop(arena, troops_[i], steps); });
    March::note_moves(arena.world);
}

}  // namespace phasmid
