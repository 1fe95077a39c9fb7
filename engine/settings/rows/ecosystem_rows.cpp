#include "engine/settings/rows/ecosystem_rows.h"

#include "base/format.h"
#include "engine/ecosystem/conditions.h"
#include "neuro/outlook.h"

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

Status check_not_empty(const SettingValue& value) {
    return check_has_values(value, "give one for all the starts, or one for each");
}

Status check_changes(const SettingValue& value) {
    constexpr std::size_t most = 10'000;
    if (std::get<Texts>(value).size() > most) return fail(fmt::format("there can be at most {} changes", most));
    for (const std::string& text : std::get<Texts>(value)) {
        if (const Result<WorldChange> change = parse_change(text); !change) return pass_on(change);
    }
    return {};
}

void add_changes(TableBuilder& t) {
    Setting& row = t.add_row("changes", Setting::Kind::texts,
                             "Each is a time, a dial and its value from then on, as in \"120 food 0.5\". The dials are "
                             "food, seasons, cold, mutation and gravity.",
                             {}, {});
    row.check = check_changes;
    row.get = [](const Settings& s) {
        Texts texts;
        for (const WorldChange& change : s.ecosystem.changes) texts.push_back(write_change(change));
        return SettingValue{texts};
    };
    row.put = [](Settings& s, const SettingValue& value) {
        s.ecosystem.changes.clear();
        for (const std::string& text : std::get<Texts>(value))
            s.ecosystem.changes.push_back(parse_change(text).value());
    };
}

void add_plants(TableBuilder& t) {
    PlantSettings& plants = t.sample.ecosystem.plants;
    t.section("plants", read_by::ecosystems,
              {"with a `plants.growth`", [](const Settings& s, Job) { return s.ecosystem.plants.is_on(); }});
    t.add("growth", plants.growth,
          "A plant regains this share of what it lacks, times its vigour. With 0, food comes in balls instead.", {0, 4},
          "1/s")
        .only({});
    t.add("seeding", plants.seeding, "Seeds that a full-grown plant drops. A grazed one drops fewer.", {0, 4}, "1/s");
    t.add("seed_range", plants.seed_range, "How far from it they fall, at most.", {0, 1e4}, "m");
    t.add("spacing", plants.spacing, "No seed takes root nearer than this to a plant.", {0.1, 100}, "m");
    t.add("lifetime", plants.lifetime, "A plant lives for this long, give or take a half.", {1, aeon}, "s");
    for (std::size_t habitat = 0; habitat < habitat_names.size(); ++habitat) {
        t.add(habitat_names[habitat], plants.vigours[habitat],
              habitat == 0
                  ? "The vigour there of fruit, berry, herb and fungus. It is also a seed's chance to take root."
                  : "Likewise.",
              {0, 1})
            .check = check_food_kinds;
    }
    t.add("coarseness", plants.coarseness,
          "For each kind, the length of sticks that it takes to digest it wholly. A body of half that gets a quarter.",
          {0, 1000}, "m")
        .check = check_food_kinds;
}

void add_thickets(TableBuilder& t) {
    ThicketSettings& thickets = t.sample.ecosystem.thickets;
    t.section("thickets", read_by::ecosystems,
              {"with thickets", [](const Settings& s, Job) { return s.ecosystem.thickets.is_on(); }});
    t.add("count", thickets.count, "Round thickets, at random places on land within `food.spread`.", {0, 1e4}).only({});
    t.add("places", thickets.places, "The centres of further ones. z does not count.", {-1e6, 1e6}, "m").only({});
    t.add("radius", thickets.radius, "Of each.", {0.5, 1e4}, "m");
    t.add("gap", thickets.gap, "A body that is no wider than this moves freely in one, and is hidden there.",
          {0.1, 100}, "m");
    t.add("drag", thickets.drag, "On a body of twice that width. It grows with the excess.", {0, 100}, "1/s");
    t.add("sight", thickets.sight, "A stranger sees a hidden creature only from this near.", {0, 100}, "m");
}

void add_seasons(TableBuilder& t) {
    SeasonSettings& seasons = t.sample.ecosystem.seasons;
    t.section("seasons", read_by::ecosystems);
    t.add("depth", seasons.depth, "The share of the growth of food that is lost in midwinter.", {0, 1});
    t.add("year", seasons.year, "From one midsummer to the next. A world begins in one.", {1, aeon}, "s");
}

void add_upkeep(TableBuilder& t) {
    UpkeepSettings& upkeep = t.sample.ecosystem.upkeep;
    const auto add = [&](std::string_view name, double& price, std::string_view help) {
        t.add(name, price, help, {0, 1e9}, "1/s");
    };
    t.section("upkeep", read_by::ecosystems);
    add("length", upkeep.length, "Energy that a creature uses for each metre of its sticks.");
    add("muscle", upkeep.muscle, "For each muscle, times its power.");
    add("bite", upkeep.bite, "For each part, times its ingestion.");
    add("armour", upkeep.armour, "For each stick, times its stamina.");
    add("leaf", upkeep.leaf, "For each part, times its assimilation.");
    add("receptor", upkeep.receptor, "For each receptor.");
    add("neuron", upkeep.neuron, "For each other node but a muscle.");
    add("sight", upkeep.sight, "For each metre of its temperament's `radius`.");
}

}  // namespace

void add_ecosystem_settings(TableBuilder& t) {
    EcosystemSettings& ecosystem = t.sample.ecosystem;
    t.section("ecosystem", read_by::ecosystems);
    t.add("founders", ecosystem.founders,
          "Creatures at the start, which are copies of `genotype.start`. With 0 the experiment is a search.", {0, 1e5})
        .read(read_by::runs);
    t.add("founder_shares", ecosystem.founder_shares,
          "For each start: how many of the founders it has, against the others.", {1e-6, 1e6})
        .check = check_not_empty;
    Setting& habitats =
        t.add("founder_habitats", ecosystem.founder_habitats, "For each start, or one for all: where they stand.");
    habitats.choices = {habitat_names.begin(), habitat_names.end()};
    habitats.choices.emplace_back("any");
    habitats.check = check_not_empty;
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
    t.add("food_growth", ecosystem.food_growth,
          "Balls that grow, or stray seeds that fall, as long as there are fewer than `food.count`.", {0, 1e4}, "1/s");
    t.add("food_lifetime", ecosystem.food_lifetime, "How long a ball or a corpse lasts.", {1, aeon}, "s");
    t.add("max_age", ecosystem.max_age, "The age at which a creature dies.", {1, aeon}, "s");
    t.add("flesh_energy", ecosystem.flesh_energy, "Energy that goes into each stick at birth, and stays in the corpse.",
          {0, 1e9});
    t.add("strike_damage", ecosystem.strike_damage,
          "Energy that a strike takes, for each unit of the striker's strength.", {0, 1e9}, "1/kg");
    t.add("bite_share", ecosystem.bite_share, "A bite out of a living creature, as a share of one out of a ball.",
          {0, 1});
    t.add("gut_tradeoff", ecosystem.gut_tradeoff,
          "A gut gets carnivory to this power out of flesh, and 1 - carnivory to this power out of plants. With 0 it "
          "gets all of both.",
          {0, 10});
    t.add("grazer_strength", ecosystem.grazer_strength,
          "A factor on the strength of a creature with no carnivory. It rises to 1 with that gene.", {0.001, 1});
    t.add("cannibals", ecosystem.has_cannibals,
          "A creature whose carnivory is above a half takes only its parents, children and siblings for kin.");
    t.add("control", ecosystem.has_control,
          "Keeps a second population of genomes, whose births and deaths come at the same rates but fall at random.");
    add_changes(t);
    t.add("census_interval", ecosystem.census_interval, "Time between the rows of progress.csv.", {0.25, 86400}, "s");
    t.add("checkpoint_interval", ecosystem.checkpoint_interval,
          "Time between the moments at which a run can be saved or end.", {0.25, 3600}, "s");
    for (const auto add : {add_breeding, add_plants, add_thickets, add_seasons, add_upkeep}) add(t);
}

}  // namespace phasmid
