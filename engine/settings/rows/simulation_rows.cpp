#include "engine/settings/rows/simulation_rows.h"

#include "base/text.h"
#include "engine/settings/earlier/legacy.h"
#include "engine/settings/pasted.h"
#include "engine/settings/rows/map_picture.h"
#include "engine/settings/rows/object_rows.h"
#include "engine/settings/rows/task_rows.h"
#include "engine/trial/trial.h"
#include "neuro/outlook.h"
#include "physics/height_map.h"

namespace phasmid {
namespace {

/// An ecosystem has founders to place, corpses, and food from the user's hand.
Proviso in_ecosystem_or(const Proviso& proviso) {
    return {proviso.words + " or in an ecosystem",
            [holds = proviso.holds](const Settings& s, Job job) { return job == Job::ecosystem || holds(s, job); }};
}

Proviso with_water() {
    return where("with water", [](const SimulationSettings& s) { return s.world.water_level.has_value(); });
}

/// MJCF describes the body as Bullet has it, whatever the engine.
Proviso in_bullet(const Proviso& further = {}) {
    return {further.words + (further.holds ? ", not" : "not") + " under `springs`",
            [holds = further.holds](const Settings& s, Job job) {
                return (job == Job::model || !s.simulation.has_springs()) && (!holds || holds(s, job));
            }};
}

Result<HeightMap> read_map(const SettingValue& value) {
    return parse_height_map(with_plain_characters(std::get<std::string>(value)));
}

void add_terrain(TableBuilder& t) {
    Landscape& landscape = t.sample.simulation.world.landscape;
    t.section("terrain", read_by::physics);
    Setting& map = t.add_row("map", Setting::Kind::text,
                             "Heights, such as \"m 3 2 567 765\" or \"r 9 9\", or a picture, such as \"hills.png*2\"; "
                             "empty for flat ground.",
                             {}, {});
    map.check = [](const SettingValue& value) { return read_map(value).map([](const HeightMap&) {}); };
    map.take_in = take_in_picture;
    map.get = [](const Settings& s) {
        const auto& held = s.simulation.world.landscape.map;
        return SettingValue{held ? held->text : std::string{}};
    };
    map.put = [](Settings& s, const SettingValue& value) {
        HeightMap read =
            parse_height_map(with_plain_characters(std::get<std::string>(value)), s.simulation.trial.layout).value();
        s.simulation.world.landscape.map =
            trim(read.text).empty() ? nullptr : std::make_shared<const HeightMap>(std::move(read));
    };
    const Proviso with_map =
        where("with a map", [](const SimulationSettings& s) { return s.world.landscape.map != nullptr; });
    t.add("ring", landscape.has_ring,
          "A ring of level ground surrounds the map, as in Framsticks. Without it the map fills the square.")
        .only(with_map);
    t.add_choice("style", landscape.relief, {"blocks", "heightfield"},
                 "The map's values are the tops of blocks, or points that slopes join.")
        .only(with_map);
    t.add("size", landscape.size, "Side of the square, centred on the origin, that the map and the border span.",
          {1, 1e5}, "m")
        .only(where("with a map, a border or random birthplaces", [](const SimulationSettings& s) {
            return s.world.landscape.map || s.world.landscape.border != Border::none ||
                   s.birth.place == BirthSettings::Place::random;
        }));
    t.add_choice("border", landscape.border, {"none", "fence", "wrap"},
                 "At the square's edge: open plain, a wall, or the opposite edge.");
}

void add_substeps(TableBuilder& t) {
    Setting& row = t.add_row("substeps", Setting::Kind::integers,
                             "Physics steps in each step of 1/60 s. Fewer is faster, but lets joints open. With a "
                             "list, a creature lives at least once with each; an ecosystem takes the first.",
                             {1, 64}, {})
                       .only(in_bullet());
    row.get = [](const Settings& s) {
        Integers all{s.simulation.physics.substeps};
        for (const int further : s.simulation.trial.further_substeps) all.push_back(further);
        return all.size() == 1 ? SettingValue{all.front()} : SettingValue{all};
    };
    row.put = [](Settings& s, const SettingValue& value) {
        const Integers all = std::holds_alternative<Integers>(value) ? std::get<Integers>(value)
                                                                     : Integers{std::get<std::int64_t>(value)};
        s.simulation.physics.substeps = static_cast<int>(all.front());
        s.simulation.trial.further_substeps.assign(all.begin() + 1, all.end());
    };
}

void add_birth(TableBuilder& t) {
    BirthSettings& birth = t.sample.simulation.birth;
    t.section("birth", read_by::trials);
    t.add_choice("place", birth.place, {"centre", "random"}, "Above the origin, or anywhere in the terrain's square.");
    t.add_choice("heading", birth.heading, {"fixed", "halves", "quarters", "eighths", "any"},
                 "A random turn about z: none, a multiple of 180°, 90° or 45°, or any.");
    t.add("shape_noise", birth.shape_noise, "Each coordinate of each part is off by up to half of this.", {0, 1}, "m");
    t.add("velocity_noise", birth.velocity_noise, "Each link's velocity along each axis, likewise.", {0, 100}, "m/s");
}

void add_world(TableBuilder& t) {
    WorldSettings& world = t.sample.simulation.world;
    t.section("world", read_by::physics);
    t.add("gravity", world.gravity, "Pull towards the ground.", {0, 100}, "m/s²");
    t.add("birth_height", world.birth_height, "Height above the ground of the part that is nearest to it at birth.",
          {0, 1000}, "m");
    t.add("birth_depth", world.birth_depth,
          "In water, `birth_height` counts from this share of the way down from the surface; none for from the ground.",
          {0, 1})
        .only(with_water());
    t.add("water_level", world.water_level, "Height of the water's surface; none for dry land.", {-1000, 1000}, "m");
    t.add("friction", world.friction,
          "The ground's grip. Times a part's own friction, it gives the coefficient; under `springs`, 0.8 is "
          "Framsticks' own.",
          {0, 10});
    t.add("drag", world.drag, "How fast all movement dies away by itself.", {0, 100}, "1/s").only(in_bullet());

    t.section("water", read_by::physics, in_bullet(with_water()));
    t.add("drag_across", world.water_drag.across, "Drag across a stick, for each metre of it, at 1 m/s.", {0, 1000},
          "kg/m²");
    t.add("drag_along", world.water_drag.along, "Drag along a stick. Swimming needs this to be the smaller.", {0, 1000},
          "kg/m²");
    t.add("viscosity", world.water_drag.viscosity, "Below about this speed, drag grows with speed and not its square.",
          {0, 100}, "m/s");
}

void add_food(TableBuilder& t) {
    FoodSettings& food = t.sample.simulation.food;
    const Proviso with_balls =
        where("with a `food.count`", [](const SimulationSettings& s) { return s.food.count > 0; });
    const Proviso with_random = in_ecosystem_or(with_balls);
    t.section("food", read_by::lives, in_ecosystem_or(where("with food", [](const SimulationSettings& s) {
                  return s.food.count > 0 || !s.food.places.empty();
              })));
    t.add("count", food.count,
          "Energy balls at random places on the ground; in an ecosystem, the most balls or plants.", {0, 1e5})
        .only({});
    t.add("places", food.places,
          "Further balls, with their centres at these points. The creature is born above the origin.", {-1e6, 1e6}, "m")
        .only({});
    t.add("spread", food.spread, "Random balls lie within this distance of the origin in x and in y.", {0, 1e4}, "m")
        .only(with_random);
    t.add("clearing", food.clearing, "And no nearer to it than this, or than `spread` if that is less.", {0, 1e4}, "m")
        .only(with_balls);
    t.add("energy", food.energy, "What each ball holds.", {0, 1e9});
    t.add("radius", food.radius, "A part eats while it is this near a ball's centre.", {0, 100}, "m");
    t.add("eating_rate", food.eating_rate, "How fast a part with ingestion 1 eats.", {0, 1e9}, "1/s");
    t.add("regrows", food.regrows, "A random ball that is eaten up comes back somewhere else.")
        .read(read_by::trials, with_balls);
    t.add("shares", food.shares, "How common each kind of random ball is: fruit, berry, herb and fungus.", {0, 1e6})
        .only(with_balls)
        .check = check_food_kinds;
    t.add("sizes", food.sizes, "For each kind, a factor on `energy`.", {0.001, 1000}).only(with_random).check =
        check_food_kinds;
    const std::vector<std::string> kinds{category_names.begin(), category_names.begin() + food_kinds};
    t.add("poisonous", food.poisonous, "The kinds that give no energy, and hurt.").choices = kinds;
    t.add("poison_damage", food.poison_damage, "The energy that those take away, for each unit that is eaten.",
          {0, 1000});
    t.add("hallucinogenic", food.hallucinogenic, "The kinds that make a mind see what is not there.").choices = kinds;
}

void add_muscle(TableBuilder& t) {
    MuscleConstants& muscle = t.sample.simulation.physics.muscle;
    t.section("muscle.gentle", read_by::physics, in_bullet());
    t.add("speed", muscle.speed, "Top speed of the commanded angle, at power 1.", {0, 1e3}, "rad/s");
    t.add("acceleration", muscle.acceleration, "Its top acceleration, at power 1.", {0, 1e5}, "rad/s²");
    t.add("stiffness", muscle.stiffness, "Of the spring that pulls the joint to the commanded angle.", {0, 1e6},
          "N m/rad");
    t.add("damping", muscle.damping,
          "Of that spring. It is never less than the stiffness times the length of a physics step.", {0.01, 1e5},
          "N m s/rad");
    t.add("torque", muscle.torque, "The most that the spring exerts, at power 1. It grows with the root of the power.",
          {0, 1e6}, "N m");
}

void add_physics(TableBuilder& t) {
    PhysicsSettings& physics = t.sample.simulation.physics;
    t.section("physics", read_by::physics);
    t.add_choice(
        "solver", physics.solver, {"block", "stock", "springs"},
        "Bullet with Phasmid's own fast solver, Bullet alone as a second opinion, or Framsticks' own physics.");
    add_substeps(t);
    t.add("block_iterations", physics.block_iterations, "Passes of the block solver in each physics step.", {1, 1000})
        .read(read_by::lives,
              where("with that solver", [](const SimulationSettings& s) { return s.physics.solver == Solver::block; }));
    t.add("stock_iterations", physics.stock_iterations, "Passes of the stock solver in each physics step.", {1, 1000})
        .read(read_by::lives, in_bullet({"with that solver or by `audit`", [](const Settings& s, Job job) {
                                             return job == Job::audit || s.simulation.physics.solver == Solver::stock;
                                         }}));
    t.add("tear_gap", physics.tear_gap, "A joint that opens wider than this ends the trial as unstable.", {1e-4, 100},
          "m")
        .only(in_bullet());
    t.add_choice("sticks", physics.sticks, {"rigid", "elastic"},
                 "Elastic sticks stretch and flex. Rigid ones are faster, and give only where f0's "
                 "`stif` or `rotstif` is below 1.")
        .only(in_bullet());
    t.add("self_collision", physics.self_collision, "Whether a body's sticks collide with each other.");
    t.add("stick_radius", physics.stick_radius, "Of a stick, where it meets another or an object.", {0.01, 0.5}, "m")
        .only(in_ecosystem_or(
            where("with `self_collision`, objects, a contest or `stock`", [](const SimulationSettings& s) {
                return s.physics.self_collision || s.has_objects() || s.contest.is_on() ||
                       s.physics.solver == Solver::stock;
            })));

    t.section("elastic", read_by::physics, in_bullet({"with elastic sticks or f0", [](const Settings& s, Job job) {
                                                          return s.simulation.physics.sticks == Sticks::elastic ||
                                                                 s.format == Format::f0 || !read_by::runs.include(job);
                                                      }}));
    t.add("stretch_stiffness", physics.elastic.stretch_stiffness,
          "With which an elastic stick holds on to its first part, at `stif` 1.", {1, 1e8}, "N/m");
    t.add("stretch_damping", physics.elastic.stretch_damping, "Of that spring.", {0, 1e6}, "N s/m");
    t.add("flex_stiffness", physics.elastic.flex_stiffness, "With which it keeps its direction, at `rotstif` 1.",
          {1, 1e8}, "N m/rad");
    t.add("flex_damping", physics.elastic.flex_damping, "Of that spring.", {0, 1e6}, "N m s/rad");
    add_muscle(t);
}

void add_creature(TableBuilder& t) {
    SimulationSettings& simulation = t.sample.simulation;
    t.section("brain", read_by::lives);
    t.add("initial_noise", simulation.brain.initial_noise,
          "Framsticks' classes start within ± half of this, drawn from the seed.", {0, 10});
    t.add("noise", simulation.brain.noise, "Deviation of the normal noise that is added to every output in every step.",
          {0, 10});
    t.add("speed", simulation.brain.speed, "Steps of the network in each step of 1/60 s.", {0.001, 1000});
    t.add("cap", simulation.brain.cap, "The Bibites classes' outputs stay within ± this.", {1, unbounded})
        .read(read_by::networks);
    t.add("mind_learns", simulation.brain.mind_learns,
          "Whether reward and punishment change a mind's decisions. Off is a control.")
        .read(read_by::psyches);
    Setting& silence =
        t.add("silence", simulation.brain.silence, "Classes whose output is held at 0; \"bibites\" stands for all 13.");
    silence.choices = class_names();
    silence.choices.emplace_back("bibites");

    t.section("receptors", read_by::lives);
    t.add("touch_range", simulation.receptors.touch_range, "Length of a `T` whisker.", {0, 100}, "m");
    t.add("sight_range", simulation.receptors.sight_range,
          "How far an `Eye` or a mind sees. A temperament has a gene for that, and sees no farther than this.",
          {1, 100}, "m");
}

void add_energy(TableBuilder& t) {
    SimulationSettings& simulation = t.sample.simulation;
    const std::size_t first = t.rows.size();
    t.section("energy", read_by::lives);
    t.add("start", simulation.energy.start, "Energy at birth, for each stick.", {1e-6, 1e12});
    t.add("capacity", simulation.energy.capacity,
          "The most that it can hold, for each stick; none for no limit. Hunger is what it lacks of this, or else of "
          "`start`.",
          {1e-6, 1e12});
    t.add("idle_cost", simulation.energy.idle_cost, "What each stick uses by being alive.", {0, 1e9}, "1/s");
    t.add("work_cost", simulation.energy.work_cost, "What muscles use for the work that they do.", {0, 1e9}, "1/J");
    t.add("load_cost", simulation.energy.load_cost, "What muscles use for the torque that they hold.", {0, 1e9},
          "1/(N m s)");
    t.add("aging", simulation.energy.aging, "The idle cost doubles in this long; 0 for never.", {0, 1e9}, "s");
    t.add("assimilation", simulation.energy.assimilation,
          "What an upright stick with assimilation 1 gains. A level one gains half of that.", {0, 1e9}, "1/s");
    for (Setting& row : std::span{t.rows}.subspan(first)) {
        row.put = [put = row.put](Settings& s, const SettingValue& value) {
            put(s, value);
            s.simulation.energy.starves = true;
        };
    }
    t.add("starves", simulation.energy.starves,
          "Whether a life ends when its energy is gone. Giving any other key of this section turns it on.")
        .read(read_by::trials,
              where("without `trial.until_death`", [](const SimulationSettings& s) { return !s.trial.until_death; }));
}

void add_trial(TableBuilder& t) {
    TrialSettings& trial = t.sample.simulation.trial;
    const Proviso with_settling =
        where("with settling", [](const SimulationSettings& s) { return s.trial.settle > 0; });
    t.section("trial", read_by::trials);
    t.add("settle", trial.settle,
          "The longest that a body may take to come to rest, brain off and unscored; 0 for no settling.", {0, day},
          "s");
    t.add("settle_drag", trial.settle_drag, "Added to `world.drag` while settling.", {0, 100}, "1/s")
        .only(in_bullet(with_settling));
    t.add("still_time", trial.still_time,
          "A body is at rest once no part has moved `still_distance` in this long; under `springs`, once its centre "
          "has not.",
          {0.01, day}, "s")
        .only(with_settling);
    t.add("still_distance", trial.still_distance, "See `still_time`.", {0, 100}, "m").only(with_settling);
    t.add("duration", trial.duration,
          "Length of the scored part of a life. Giving it turns off an earlier `until_death`.", {0.01, day}, "s")
        .put = [](Settings& s, const SettingValue& value) {
        s.simulation.trial.duration = std::get<double>(value);
        s.simulation.trial.until_death = false;
    };
    t.add("until_death", trial.until_death,
          "A creature that still has energy then lives on, for up to 20 times as long.");
    t.add("repeats", trial.repeats,
          "Lives for each creature. Each has its own randomness, and all but the first are disturbed.", {1, 1000})
        .read(read_by::scores);
    t.add("layout", trial.layout,
          "With the seed, it decides all that is random in the lives. Above 0 the first is disturbed too. It is also "
          "the seed of a random map that gives none.",
          {0, 1e15})
        .read(read_by::physics)
        .put = [](Settings& s, const SettingValue& value) { set_layout(s.simulation, std::get<std::int64_t>(value)); };
    t.add_choice("combine", trial.combine, {"mean", "worst"},
                 "A creature's measures are the means over its lives, or those of its least fit one.")
        .read(read_by::scores, {"with several lives", [](const Settings& s, Job) {
                                    return s.simulation.lives() > 1 || !s.variants.empty();
                                }});
    t.add("disturbance", trial.disturbance,
          "A disturbed life starts tilted by up to this much, and its links are nudged as it wakes.", {0, 1}, "rad")
        .read(read_by::trials,
              {"with several lives or a `layout`, and by `audit` and runs", [](const Settings& s, Job job) {
                   return job == Job::audit || job == Job::search || s.simulation.trial.layout > 0 ||
                          (job == Job::score && s.simulation.lives() > 1);
               }});
    t.add("strict", trial.strict,
          "A creature with a doubled muscle or a misplaced neuron ends as `refused`, as in Framsticks.");
    t.add("sample_steps", trial.sample_steps,
          "Steps between the samples behind `vertpos`, `distance`, `velocity` and `vertvel`.", {1, 1e9});
}

}  // namespace

void add_simulation_settings(TableBuilder& t) {
    const std::size_t first = t.rows.size();
    for (const auto add : {add_world, add_food, add_task_settings, add_terrain, add_object_settings, add_physics,
                           add_creature, add_energy, add_birth, add_trial, add_legacy_settings})
        add(t);
    for (Setting& row : std::span{t.rows}.subspan(first))
        row.is_per_world = row.key != "trial.combine" && row.key != "trial.layout" && row.key != "contest.opponents";
}

std::vector<std::string> class_names() {
    std::vector<std::string> names;
    for (const NodeClass& type : node_classes()) names.emplace_back(type.name);
    return names;
}

}  // namespace phasmid
