#include "engine/settings/rows/ecosystem_rows.h"

namespace phasmid {
namespace {

constexpr double aeon = 1e9;

void add_breeding(TableBuilder& t) {
    BreedingSettings& breeding = t.sample.ecosystem.breeding;
    using Mode = BreedingSettings::Mode;
    t.section("breeding", read_by::ecosystems,
              {"with breeding", [](const Settings& s, Job) { return s.ecosystem.breeding.mode != Mode::none; }});
    t.add_choice("mode", breeding.mode, {"either", "alone", "mated", "none"},
                 "either: with a mate if there is one in range, and else alone.")
        .only({});
    t.add("fullness", breeding.fullness,
          "A creature bears a child once it has this share of the energy that it can hold.", {0, 1});
    t.add("maturity", breeding.maturity, "The least age of a parent or a mate.", {0, aeon}, "s");
    t.add("interval", breeding.interval, "The least time between two of its children.", {0, aeon}, "s");
    t.add("mate_range", breeding.mate_range, "A mate is of its species and the other sex, within sight, and this near.",
          {0, 100}, "m")
        .only({"with mating", [](const Settings& s, Job) {
                   return s.ecosystem.breeding.mode == Mode::either || s.ecosystem.breeding.mode == Mode::mated;
               }});
    t.add("mutations", breeding.mutations, "Mean number of changes to a child's genotype, chosen as `[mutation]` says.",
          {0, 100});
    t.add("mind_mutation", breeding.mind_mutation, "A factor on how much a mind mutates.", {0, 1000});
    t.add("temperament_mutation", breeding.temperament_mutation, "Likewise for a temperament.", {0, 1000});
    t.add("species_distance", breeding.species_distance,
          "A child that is genetically farther than this from the first of its species leaves that species.", {0, 3})
        .only({});
}

}  // namespace

void add_ecosystem_settings(TableBuilder& t) {
    EcosystemSettings& ecosystem = t.sample.ecosystem;
    t.section("ecosystem", read_by::ecosystems);
    t.add("founders", ecosystem.founders,
          "Creatures at the start, which take turns at `genotype.start`. With 0 the experiment is a search.", {0, 1e5})
        .read(read_by::runs);
    t.add("founder_age", ecosystem.founder_age,
          "Founders start at random ages up to this share of `max_age`, so that they do not all die at once.", {0, 1});
    t.add("mind", ecosystem.minds,
          "For each start, or one for all: \"starter\", \"full\", a mind's text or file, or \"none\". If empty, each "
          "keeps its own.");
    t.add("temperament", ecosystem.temperaments, "Likewise: \"default\", a temperament's text, or \"none\".");
    t.add("generations", ecosystem.generations, "The run ends once the living have this many ancestors, on average.",
          {0, aeon})
        .is_budget = true;
    t.add("duration", ecosystem.duration, "Or after this long, or once all are dead.", {0, aeon}, "s").is_budget = true;
    t.add("max_population", ecosystem.max_population, "No child is born while this many are alive.", {1, 1e5});
    t.add("food_growth", ecosystem.food_growth, "Balls that grow, as long as there are fewer than `food.count`.",
          {0, 1e4}, "1/s");
    t.add("food_lifetime", ecosystem.food_lifetime, "How long a ball or a corpse lasts.", {1, aeon}, "s");
    t.add("max_age", ecosystem.max_age, "The age at which a creature dies.", {1, aeon}, "s");
    t.add("flesh_energy", ecosystem.flesh_energy, "Energy that goes into each stick at birth, and stays in the corpse.",
          {0, 1e9});
    t.add("strike_damage", ecosystem.strike_damage,
          "Energy that a strike takes, for each unit of the striker's strength.", {0, 1e9}, "1/kg");
    t.add("bite_share", ecosystem.bite_share, "A bite out of a living creature, as a share of one out of a ball.",
          {0, 1});
    t.add("census_interval", ecosystem.census_interval, "Time between the rows of progress.csv.", {0.25, 86400}, "s");
    t.add("checkpoint_interval", ecosystem.checkpoint_interval,
          "Time between the moments at which a run can be saved or end.", {0.25, 3600}, "s");
    add_breeding(t);
}

}  // namespace phasmid
