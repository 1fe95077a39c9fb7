// Every setting: its name, its field, what it does, its range and its unit.
#include <fmt/core.h>

#include "engine/run/fitness.h"
#include "engine/run/settings/table_builder.h"
#include "genotype/f1/modifiers.h"
#include "genotype/variation/operators.h"

namespace phasmid {
namespace {

using Texts = std::vector<std::string>;

constexpr double endless = 1e19;
constexpr double day = 86400;

Texts class_names() {
    Texts names;
    for (const NodeClass& type : node_classes()) names.emplace_back(type.name);
    return names;
}

Status check_start(const SettingValue& value) {
    if (std::get<Texts>(value).empty()) return fail("`genotype.start` is empty", "the simplest start is [\"X\"]");
    return {};
}

Status check_formulas(const SettingValue& value) {
    return Fitness::compile(std::get<Texts>(value)).map([](const Fitness&) {});
}

Status check_modifiers(const SettingValue& value) {
    for (const char letter : std::get<std::string>(value)) {
        if (find_modifier(letter) != nullptr) continue;
        return fail(fmt::format("`mutation.modifiers` holds something that is no f1 modifier: \"{}\"",
                                std::get<std::string>(value)),
                    "the letters are LRCQFWMASIEDGBH");
    }
    return {};
}

void add_genotype(TableBuilder& t) {
    SizeLimits& limits = t.sample.variation.limits;
    t.section("genotype");
    t.add_choice("format", t.sample.format, {"f1", "f0"},
                 "What evolves. With f0 the start is converted, and loops can evolve.");
    t.add("start", t.sample.start,
          "Genotypes or gene pool files to start from. Paths are relative to the experiment file.")
        .check = check_start;
    t.add("max_parts", limits.parts, "No child has more parts.", {2, 1e5});
    t.add("max_joints", limits.joints, "No child has more joints.", {1, 1e5});
    t.add("max_neurons", limits.neurons, "No child has more neurons, receptors and muscles included.", {0, 1e5});
    t.add("max_connections", limits.connections, "No child has more connections.", {0, 1e6});
}

void add_world(TableBuilder& t) {
    WorldSettings& world = t.sample.simulation.world;
    t.section("world");
    t.add("gravity", world.gravity, "Pull towards the ground.", {0, 100}, "m/s²");
    t.add("birth_height", world.birth_height, "Height of the lowest part at birth.", {0, 1000}, "m");
    t.add("water_level", world.water_level, "Height of the water's surface; none for dry land.", {-1000, 1000}, "m");
    t.add("friction", world.friction, "The ground's grip. Times a part's own friction, it gives the coefficient.",
          {0, 10});
    t.add("drag", world.drag, "How fast all movement dies away by itself.", {0, 100}, "1/s");

    t.section("water");
    t.add("drag_across", world.water_drag.across, "Drag across a stick, for each metre of it, at 1 m/s.", {0, 1000},
          "kg/m²");
    t.add("drag_along", world.water_drag.along, "Drag along a stick. Swimming needs this to be the smaller.", {0, 1000},
          "kg/m²");
    t.add("viscosity", world.water_drag.viscosity, "Below about this speed, drag grows with speed and not its square.",
          {0, 100}, "m/s");

    FoodSettings& food = t.sample.simulation.food;
    t.section("food");
    t.add("count", food.count, "Energy balls at random places on the ground.", {0, 1e4});
    t.add("places", food.places,
          "Further balls, with their centres at these points. The creature is born above the origin.", {-1e6, 1e6},
          "m");
    t.add("spread", food.spread, "Random balls lie within this distance of the origin in x and in y.", {0, 1e4}, "m");
    t.add("energy", food.energy, "What each ball holds.", {0, 1e9});
    t.add("radius", food.radius, "A part eats while it is this near a ball's centre.", {0, 100}, "m");
    t.add("eating_rate", food.eating_rate, "How fast a part with ingestion 1 eats.", {0, 1e9}, "1/s");
    t.add("regrows", food.regrows, "A random ball that is eaten up comes back somewhere else.");
}

void add_muscle(TableBuilder& t, std::string_view section, MuscleConstants& muscle) {
    t.section(section);
    t.add("speed", muscle.speed, "Top speed of the commanded angle, at power 1.", {0, 1e3}, "rad/s");
    t.add("acceleration", muscle.acceleration, "Its top acceleration, at power 1.", {0, 1e5}, "rad/s²");
    t.add("stiffness", muscle.stiffness, "Of the spring that pulls the joint to the commanded angle.", {0, 1e6},
          "N m/rad");
    t.add("damping", muscle.damping, "Of that spring.", {0.01, 1e5}, "N m s/rad");
    t.add("torque", muscle.torque, "The most that the spring exerts, at power 1. It grows with the root of the power.",
          {0, 1e6}, "N m");
}

void add_physics(TableBuilder& t) {
    PhysicsSettings& physics = t.sample.simulation.physics;
    t.section("physics");
    t.add_choice("solver", physics.solver, {"block", "stock"},
                 "Phasmid's own fast solver, or Bullet's as a reference.");
    t.add("substeps", physics.substeps, "Physics steps in each step of 1/60 s. Fewer is faster, but lets joints open.",
          {1, 64});
    t.add("block_iterations", physics.block_iterations, "Passes of the block solver in each physics step.", {1, 1000});
    t.add("stock_iterations", physics.stock_iterations, "Passes of the stock solver in each physics step.", {1, 1000});
    t.add("tear_gap", physics.tear_gap, "A joint that opens wider than this ends the trial as unstable.", {1e-4, 100},
          "m");
    t.add_choice("muscle", physics.muscle, {"gentle", "framsticks"},
                 "The muscle law. With gentle, evolution finds gaits; framsticks suits that program's creatures.");
    add_muscle(t, "muscle.gentle", physics.gentle);
    add_muscle(t, "muscle.framsticks", physics.framsticks);
}

void add_creature(TableBuilder& t) {
    SimulationSettings& simulation = t.sample.simulation;
    t.section("brain");
    t.add("initial_noise", simulation.brain.initial_noise,
          "Framsticks' classes start within ± half of this, drawn from the seed.", {0, 10});
    t.add("cap", simulation.brain.cap, "The Bibites classes' outputs stay within ± this.", {1, unbounded});
    Setting& silence =
        t.add("silence", simulation.brain.silence, "Classes whose output is held at 0; \"bibites\" stands for all 13.");
    silence.choices = class_names();
    silence.choices.emplace_back("bibites");

    t.section("receptors");
    t.add("touch_range", simulation.receptors.touch_range, "Length of a `T` whisker.", {0, 100}, "m");
    t.add("cap_water", simulation.receptors.cap_water, "Limit `Water` to 1, as Framsticks does.");

    t.section("energy");
    t.add("start", simulation.energy.start, "Energy at birth, for each stick. The creature dies at 0.", {1e-6, 1e12});
    t.add("idle_cost", simulation.energy.idle_cost, "What each stick uses by being alive.", {0, 1e9}, "1/s");
    t.add("work_cost", simulation.energy.work_cost, "What muscles use for the work that they do.", {0, 1e9}, "1/J");
    t.add("load_cost", simulation.energy.load_cost, "What muscles use for the torque that they hold.", {0, 1e9},
          "1/(N m s)");
}

void add_trial(TableBuilder& t) {
    TrialSettings& trial = t.sample.simulation.trial;
    t.section("trial");
    t.add("settle", trial.settle,
          "The longest that a body may take to come to rest, brain off and unscored; 0 for no settling.", {0, day},
          "s");
    t.add("settle_drag", trial.settle_drag, "Added to `world.drag` while settling.", {0, 100}, "1/s");
    t.add("still_time", trial.still_time, "A body is at rest once no part has moved `still_distance` in this long.",
          {0.01, day}, "s");
    t.add("still_distance", trial.still_distance, "See `still_time`.", {0, 100}, "m");
    t.add("duration", trial.duration, "Length of the scored part of a life.", {0.01, day}, "s");
    t.add("sample_steps", trial.sample_steps,
          "Steps between the samples behind `vertpos`, `distance`, `velocity` and `vertvel`.", {1, 1e9});

    t.section("fitness");
    Setting& maximize = t.add_row("maximize", Setting::Kind::texts,
                                  "A formula over the measures. `eval` also takes a list of them.", {}, {});
    maximize.check = check_formulas;
    maximize.keeps_form = true;
    maximize.get = [](const Settings& s) { return s.maximize_is_list ? SettingValue{s.maximize} : s.maximize.front(); };
    maximize.put = [](Settings& s, const SettingValue& value) {
        s.maximize_is_list = std::holds_alternative<Texts>(value);
        s.maximize = s.maximize_is_list ? std::get<Texts>(value) : Texts{std::get<std::string>(value)};
    };
}

void add_search(TableBuilder& t) {
    SearchSettings& search = t.sample.search;
    t.section("search");
    t.add_choice("algorithm", search.algorithm, {"ga"}, "A generational genetic algorithm.");
    t.add("population", search.population, "Creatures in each generation.", {1, 1e6});
    t.add("evaluations", search.evaluations, "The run ends after this many children.", {1, endless});
    t.add("tournament", search.tournament, "A parent is the best of this many. More is greedier.", {1, 1e4});
    t.add("elites", search.elites, "The best of each generation, which pass unchanged into the next.", {0, 1e6});
    t.add("crossover", search.crossover, "Share of the children that have two parents.", {0, 1});
    t.add("extra_mutations", search.extra_mutations,
          "Mean number of mutations beyond a child's one mutation or crossover.", {0, 100});
}

void add_mutation(TableBuilder& t) {
    VariationSettings& variation = t.sample.variation;
    t.section("mutation");
    t.add("step", variation.step, "Size of a change to a number, relative to the number or to its range.", {0.001, 10});
    t.add("modifiers", variation.modifiers,
          "The f1 modifiers that may change; in f0, F, W, I and A stand for the same traits.")
        .check = check_modifiers;
    t.add("nodes", variation.nodes, "The classes that mutation may add.").choices = class_names();

    t.section("mutation.rates");
    for (std::size_t i = 0; i < mutation_operators().size(); ++i) {
        const MutationOperator& mutation = mutation_operators()[i];
        Setting& row = t.add_row(mutation.name, Setting::Kind::real, mutation.help, {0, 1e6}, {});
        row.get = [i](const Settings& s) { return SettingValue{s.variation.rates[i]}; };
        row.put = [i](Settings& s, const SettingValue& value) { s.variation.rates[i] = std::get<double>(value); };
    }
}

}  // namespace

std::span<const Setting> setting_table() {
    static const std::vector<Setting> table = [] {
        TableBuilder t;
        t.add("seed", t.sample.seed, "Decides every random choice: the same seed gives the same run.", {0, endless});
        for (const auto add : {add_genotype, add_world, add_physics, add_creature, add_trial, add_search, add_mutation})
            add(t);
        return std::move(t.rows);
    }();
    return table;
}

}  // namespace phasmid
