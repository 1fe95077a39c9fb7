// Many creatures in one world, with no fitness but staying alive and breeding. docs/ecosystem.md gives the rules.
#pragma once

#include "engine/ecosystem/census.h"
#include "engine/ecosystem/conditions.h"
#include "engine/ecosystem/habitats.h"
#include "engine/ecosystem/inhabitant.h"
#include "engine/ecosystem/ledger.h"
#include "engine/sim/crowd.h"

namespace phasmid {

/// A ball of food, a plant or a corpse.
struct Item {
    FoodBall ball;
    double withers = 0;  ///< When, in s.
    ThingId carrier = 0;
    double vigour = 0;  ///< Of a plant: how well its place suits it. With 0 it is no plant, and grows no more.

    // Of a corpse.
    std::vector<Vec3> bones;  ///< The two ends of each stick, from the ball's centre.
    SpeciesId species = 0;
    ThingId killer = 0;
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
    std::vector<Census> control_censuses;  ///< Only their times and genes are in use.
};

struct Ecosystem {
    /// With no creatures.
    explicit Ecosystem(EcosystemSetup given, std::optional<EcosystemState> earlier = {});

    [[nodiscard]] double time() const { return static_cast<double>(state.steps) / steps_per_second; }
    /// The mean of the living; 0 if there are none.
    [[nodiscard]] double generation() const;

    // Null if there is none.
    [[nodiscard]] Inhabitant* inhabitant(ThingId id);
    [[nodiscard]] const Inhabitant* inhabitant(ThingId id) const;
    [[nodiscard]] Item* item(ThingId id);
    [[nodiscard]] const Item* item(ThingId id) const;

    /// Where it is now. Its own `habitat` dates from the start of the tick.
    [[nodiscard]] Habitat habitat_of(const Inhabitant& one) const {
        return habitats.at(Vec2{one.creature->body().centre_of_mass()});
    }

    /// The point, or across a border that wraps around that copy of it which is nearest to `from`.
    [[nodiscard]] Vec3 seen_from(const Vec3& from, const Vec3& point) const {
        return point + lap_towards(from, point, rules.simulation.world.landscape.period());
    }

    EcosystemSetup rules;   ///< Only their list of changes ever grows.
    Conditions conditions;  ///< In this tick.
    Habitats habitats;
    Arena arena;
    Crowd crowd;
    std::vector<Inhabitant> inhabitants;  ///< In order of id.
    EcosystemState state;
    std::vector<Obituary> obituaries;  ///< Of the last tick.
    bool must_rebuild = false;         ///< The physics is to be made afresh before the next step.
    int threads = 1;                   ///< 0 for all allowed cores. No result depends on it.
};

/// The founders are copies of `genes`, by their shares.
[[nodiscard]] Ecosystem found_ecosystem(const EcosystemSetup& rules, std::span<const Genes> genes);

/// 1/60 s. Creatures take stock at the start of a tick, and eat, fight, die and breed at its end.
void step(Ecosystem& ecosystem);

/// Steps on to the end of a tick, which is faster than one step after another.
void finish_tick(Ecosystem& ecosystem);

/// From the end of this tick on, or of the next if it has just ended. It joins the changes in the rules.
void turn_dial(Ecosystem& ecosystem, Dial dial, double value);

/// Here the physics forgets all that a saved world does not hold, so saving changes nothing.
[[nodiscard]] bool is_at_checkpoint(const Ecosystem& ecosystem);

}  // namespace phasmid
