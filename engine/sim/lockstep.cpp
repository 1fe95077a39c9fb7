#include "engine/sim/lockstep.h"

namespace phasmid {

void Lockstep::load(std::span<const Member> members) {
    members_.assign(members.begin(), members.end());
    drags_.resize(members.size());
    moves_first_ = members.front().arena->settings.has_springs();
    std::vector<World*> worlds;
    std::vector<Network*> networks;
    for (const auto& [arena, rules] : members) {
        worlds.push_back(&arena->world);
        Creature& creature = *arena->creatures.front();
        if (creature.is_awake && !creature.is_commanded() && arena->settings.brain.speed == 1 &&
            NetworkPool::takes(creature.brain()))
            networks.push_back(&creature.brain());
    }
    convoy_.load(worlds);
    brains_.load(networks);
}

void Lockstep::step() {
    const auto each = [&](const auto& stage) {
        for (std::size_t lane = 0; lane < members_.size(); ++lane) {
            if (const auto [arena, rules] = members_[lane]; arena != nullptr) stage(*arena, *rules, lane);
        }
    };
    const auto each_awake = [&](const auto& stage) {
        each([&](Arena& arena, Rules& /*rules*/, std::size_t /*lane*/) {
            if (Creature& creature = *arena.creatures.front(); creature.is_awake) stage(creature, arena);
        });
    };
    each([&](Arena& arena, Rules& rules, std::size_t lane) {
        rules.before(arena);
        drags_[lane] = arena.extra_drag;
    });
    if (moves_first_) convoy_.step(drags_);
    each_awake([](Creature& creature, const Arena& arena) {
        creature.sense(arena);
        if (!creature.brain().is_pooled()) creature.think(arena.settings.brain);
    });
    brains_.step();
    each_awake([](Creature& creature, const Arena& /*arena*/) { creature.act(); });
    if (!moves_first_) convoy_.step(drags_);
    each([](Arena& arena, Rules& rules, std::size_t /*lane*/) { rules.after(arena); });
}

void Lockstep::release(int lane) {
    Network& brain = members_[lane].arena->creatures.front()->brain();
    if (brain.is_pooled()) brains_.release(brain);
    convoy_.release(lane);
    members_[lane] = {};
}

}  // namespace phasmid
