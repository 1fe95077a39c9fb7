// A world with its creatures and objects, and the one step by which all that lives advances: trials, ecosystems, the
// studio and Python alike.
#pragma once

#include <memory>

#include "engine/sim/creature.h"
#include "engine/sim/marker.h"

namespace phasmid {

struct PlacedObject {
    Object object;
    Body* body = nullptr;

    /// False once it is too fast to collide.
    [[nodiscard]] bool is_stable() const { return glm::length(body->velocity()) < wild_speed; }
};

struct Arena {
    /// Empty.
    explicit Arena(SimulationSettings given, Company of_world = Company::any);

    /// Its body must be in the world already.
    Creature& add(std::unique_ptr<Creature> creature) { return *creatures.emplace_back(std::move(creature)); }
    /// With its body.
    void remove(const Creature& creature);

    /// Those that the settings ask for. They come before any creature, which is then born above them.
    void place_objects(Rng rng);
    /// What an object can go on from: where it is or, if it has been flung beyond all bounds, where it began.
    [[nodiscard]] BodyState lasting_state(const PlacedObject& placed) const;

    SimulationSettings settings;
    Company company;
    World world;
    std::vector<PlacedObject> objects;
    std::vector<std::unique_ptr<Creature>> creatures;
    std::vector<Marker> markers;
    int upsets = 0;         ///< How often something from outside has changed the energy of a body.
    double extra_drag = 0;  ///< Per second, on top of the world's own.
};

/// What makes an arena a trial or an ecosystem.
class Rules {
public:
    virtual ~Rules() = default;
    /// These two come before anything senses, and after everything has moved.
    virtual void before(Arena& arena) = 0;
    virtual void after(Arena& arena) = 0;
};

/// 1/60 s: sense, think, act, move. Under `springs` the move comes first, as it does in Framsticks.
void step(Arena& arena, Rules& rules);

}  // namespace phasmid
