// Many creatures in one world, with no fitness but staying alive and breeding. docs/ecosystem.md gives the rules.
#pragma once

#include "engine/ecosystem/census.h"
#include "engine/ecosystem/inhabitant.h"
#include "engine/ecosystem/ledger.h"

namespace phasmid {

/// A ball of food, or a corpse.
struct Item {
    FoodBall ball;
    double withers = 0;  ///< When, in s.
    ThingId carrier = 0;
    std::vector<Vec3> bones;  ///< Of a corpse: the two ends of each stick, from the ball's centre.
};

/// All that changes in an ecosystem, other than its inhabitants.
struct EcosystemState {
    std::int64_t steps = 0;
    ThingId next_id = first_thing_id;
    Rng rng{0};
    std::vector<Item> items;  ///< In order of id.
    double food_due = 0;      ///< The part of a ball that has grown.
    std::optional<Vec2> hand;
    Ledger ledger;
    SpeciesList species;
    Census tally;  ///< Only its counts are in use.
    std::vector<Census> censuses;
};

struct Ecosystem {
    /// Empty.
    explicit Ecosystem(EcosystemSetup given);

    [[nodiscard]] double time() const { return static_cast<double>(state.steps) / steps_per_second; }
    /// The mean of the living; 0 if there are none.
    [[nodiscard]] double generation() const;

    // Null if there is none.
    [[nodiscard]] Inhabitant* inhabitant(ThingId id);
    [[nodiscard]] const Inhabitant* inhabitant(ThingId id) const;
    [[nodiscard]] Item* item(ThingId id);
    [[nodiscard]] const Item* item(ThingId id) const;

    EcosystemSetup rules;  ///< They never change, so the arena's copy of `simulation` stays the same.
    Arena arena;
    std::vector<Inhabitant> inhabitants;  ///< In order of id.
    EcosystemState state;
    std::vector<Obituary> obituaries;  ///< Of the last tick.
    bool must_rebuild = false;         ///< The physics is to be made afresh before the next step.
};

/// The food is fully grown, and the founders take turns at `genes`.
[[nodiscard]] Ecosystem found_ecosystem(const EcosystemSetup& rules, std::span<const Genes> genes);

/// 1/60 s. Creatures take stock at the start of a tick, and eat, fight, die and breed at its end.
void step(Ecosystem& ecosystem);

/// Steps on to the end of a tick.
void finish_tick(Ecosystem& ecosystem);

/// Here the physics forgets all that a saved world does not hold, so saving changes nothing.
[[nodiscard]] bool is_at_checkpoint(const Ecosystem& ecosystem);

}  // namespace phasmid
