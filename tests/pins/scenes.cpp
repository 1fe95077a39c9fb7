#include "tests/pins/scenes.h"

#include "base/format.h"

namespace phasmid::pins {
namespace {

/// Stated here so that new defaults for them move no hash.
constexpr std::string_view common = R"(
physics.substeps = 2
trial = {combine = "mean", repeats = 1, settle = 1.0, duration = 6.0}
energy = {start = 10000.0, idle_cost = 60.0, work_cost = 0.01}
ecosystem.founder_age = 0.0
mutation.rates.reflex = 0.0
mutation.nodes = ["|", "@", "Sin", "G", "Gpart", "T", "Sigmoid", "Linear", "TanH", "Sine", "ReLU", "Gaussian", "Latch",
                  "Differential", "Abs", "Mult", "Integrator", "Inhibitory", "SoftLatch"]
)";

/// Four legs, with receptors of tilt, touch, smell, depth and energy.
constexpr std::string_view walker =
    "genotype.start = '(RMX[Sin,f0:0.12][TanH,-1:2,G:0.3][|,-1:0.6]CX[T][@,-3:0.2],"
    "X(rMX[Sin,f0:0.12,t:3][Sine,-1:1.5,-3:0.4][|,-1:-0.7][@,-2:0.3]X,,RMX[N,-3:2][|,-1:0.8]cX[S][Water][Energy]),"
    "rMX[Gpart][Linear,-14:-0.5,-1:0.5][|,-1:1]FX)'";

/// It goes where `Will` points.
constexpr std::string_view steerer =
    "genotype.start = 'LLQQQfffmX(,,RRRmmmLCCCCfX[Sin,f0:0.1675,t:3.901][TanH,-1:0.585][@,-1:1.24](,,RRRmmmQQQLLLCCCX"
    "[Sin,f0:0.1675,t:2.776][TanH,-1:-1.824][@,-1:0.422],CFFFqqLmX[Will,read:urgency][Will,read:side]"
    "[Will,read:urgency][Sin,f0:0.1675,t:3.966][Sin,f0:0.1675,t:1.966][Sin,f0:0.1675,t:2.014][Sin,f0:0.1675,t:3.317]"
    "[TanH,4:16.248,-2:0.014,-1:-0.001,b:-0.144][TanH,-7:2.775,b:0.278][TanH,-1:-1,-7:0.345,-5:0.166,b:0.413]"
    "[Mult,-3:0.794,-7:1.24,2:1.648,b:0.428][TanH,-11:0.923][TanH,-3:0.942,-12:-0.088,b:-0.063]"
    "[|,-3:0.315,p:1,r:0.927]FFFFRRRMMQQQQlcX[Sin,f0:0.1675,t:3.344][Mult,-8:1,-1:1.059,b:0.767]"
    "[|,-1:-0.183,p:1,r:1]),)'";

/// With each of Phasmid's own senses.
constexpr std::string_view hunter = R"(genotype.start = '''//segments
segment { to: Bearing rz=1.5  near: Near  north: Compass  pace: Velocity  eye: Eye ry=-0.3 rz=0.2 }
segment repeat=2 lag=0.5 {
  limb alternating yaw=90 pitch=-30 {
    bent: Angle  load: Load
    swing size=30 -0.5*to*stroke +9*near +9*north +2*pace +9*eye
    lift size=15 phase=0.25 +9*bent +9*load
  }
}''')";

constexpr std::string_view hills = "terrain = {map = 'r*0.4 12 12 7', size = 14.0}";
constexpr std::string_view first_maps = "terrain.ring = false\nlegacy.rows_ascend = true";
constexpr std::string_view springs = "physics.solver = 'springs'";
constexpr std::string_view overshooting =
    "legacy.overshoot = true\nmuscle.gentle = {speed = 36, acceleration = 216, stiffness = 216, damping = 5.4, torque "
    "= 1800}";
constexpr std::string_view level = "terrain.map = ''";
constexpr std::string_view no_border = "terrain.border = 'none'";
constexpr std::string_view no_eating = "food.eating_rate = 0.0";

constexpr std::string_view toys = R"(
balls = {count = 6, spread = 4.0, clearing = 0.0}
boxes = {count = 6, spread = 4.0, clearing = 0.0}
ramps = {count = 2, spread = 4.0, clearing = 0.0}
)";

/// For a creature that is hungry.
constexpr std::string_view meadow = R"(
food = {count = 40, spread = 7.0, shares = [4, 2, 2, 1], radius = 1.0, eating_rate = 250.0}
energy = {start = 60.0, capacity = 200.0, idle_cost = 1.0, work_cost = 0.002, assimilation = 0.4}
trial.duration = 15.0
)";

constexpr std::string_view crowd = R"(
ecosystem = {founders = 40, duration = 3.0}
breeding.mode = "none"
terrain = {size = 30.0, border = "fence"}
food.spread = 14.0
)";

constexpr std::string_view small_world = R"(
terrain = {size = 24.0, border = "fence"}
food.spread = 11.0
breeding = {fullness = 0.6, maturity = 2.0, interval = 2.0, mutations = 1.0, species_distance = 0.01}
[ecosystem]
founders = 12
mind = "starter"
temperament = "aggression 4, fear 0.2, carnivory 1"
duration = 15.0
max_age = 11.0
food_growth = 3.0
food_lifetime = 10.0
checkpoint_interval = 2.0
)";

constexpr std::string_view short_search = R"(
genotype.start = 'X[Sin,f0:0.1](X[|,-1:0.5],X[@,-2:0.5])'
trial = {settle = 0.25, duration = 0.5}
search = {evaluations = 96, population = 12, batch = 12, crossover = 0.3}
)";

constexpr std::string_view no_crossover = "search.crossover = 0.0";
constexpr std::string_view no_new_sticks = "mutation.rates = {add_stick = 0.0, add_limb = 0.0}";
constexpr std::string_view by_ga = "search.algorithm = 'ga'";

std::vector<Scene> life_scenes() {
    constexpr Scene::Kind lives = Scene::Kind::lives;
    // clang-format off
    return {
        {"flat", 0xf221384c7cb9e89a, lives, {common, walker}, {"world.friction = 0.0", "brain.silence = 'T'"}},
        {"stock", std::nullopt, lives, {common, walker, "physics.solver = 'stock'"}, {"physics.solver = 'block'"}},
        {"objects", std::nullopt, lives, {common, walker, toys}, {"balls.count = 0", "boxes.mass = 0", "ramps.count = 0"}},
        {"heightfield", 0xd6ff1e183efbb1ec, lives, {common, walker, hills, first_maps, "terrain.style = 'heightfield'"}, {level}},
        {"blocks", 0x9e9772d6e85bff59, lives, {common, walker, hills, first_maps, "terrain.style = 'blocks'"},
         {level, "terrain.style = 'heightfield'"}},
        {"fence", 0xcda4aacf7e52619b, lives, {common, walker, "terrain = {size = 5.0, border = 'fence'}"}, {no_border}},
        {"wrap", 0xd378f66eb89d97ee, lives, {common, walker, "terrain = {size = 1.0, border = 'wrap'}"}, {no_border}},
        {"water", 0x8046a8ee1aeb1cf4, lives, {common, walker, "world.water_level = 1.0"},
         {"world.water_level = 'none'", "water.drag_across = 0.0"}},
        {"elastic", 0x36f1779c4b604d5f, lives, {common, walker, "physics.sticks = 'elastic'"},
         {"physics.sticks = 'rigid'"}},
        {"overshoot", 0x0f3bb44769a03311, lives, {common, walker, overshooting}, {"legacy.overshoot = false"}},
        {"springs", 0xed20268a3d8b70e8, lives, {common, walker, springs}, {"world.friction = 0.0", "brain.silence = 'T'"}},
        {"springs_in_a_pond", 0x29dd7c881d003fac, lives,
         {common, walker, springs, hills, "terrain.border = 'fence'\nterrain.size = 5.0\nworld.water_level = 0.5"},
         {level, no_border, "world.water_level = 'none'", "terrain.ring = false"}},
        {"self_collision", 0x7c3e4ad6e359764d, lives, {common, walker, "physics.self_collision = true"},
         {"physics.self_collision = false"}},
        {"food", 0xcb8924855f6e5714, lives, {common, walker, "food = {count = 30, spread = 4.0, energy = 20.0}"},
         {no_eating, "food.regrows = false", "brain.silence = 'S'"}},
        {"path", 0xae49b5fa21c6d7de, lives,
         {common, walker, "path = {radius = 9.0, points = [[-4, -3, 0], [0, 1, 0], [4, 3, 0]]}"},
         {"path.points = []", "path.radius = 0.01"}},
        {"drill", 0xc9ead1b04cf6af6f, lives,
         {common, steerer, "drill = {heading_time = 1.0, headings = 2, halt_time = 2.0}"},
         {"drill.heading_time = 0.0", "drill.halt_time = 0.0"}},
        {"senses", 0x84ee4c440d861bd2, lives, {common, hunter, "food = {count = 8, spread = 5.0}"},
         {"brain.silence = 'Bearing'", "brain.silence = 'Near'", "brain.silence = 'Compass'", "brain.silence = 'Eye'",
          "brain.silence = 'Velocity'", "brain.silence = 'Angle'", "brain.silence = 'Load'", "trial.layout = 1"}},
        {"disturbed", 0x17caa4b82dfcc930, lives, {common, walker, "trial.repeats = 2\nphysics.substeps = [2, 3]"},
         {"trial.disturbance = 0.0", "physics.substeps = 2"}},
        {"mind", 0xcff18e3aa3f0725b, lives, {common, steerer, meadow, "ecosystem.mind = 'full'"},
         {"ecosystem.mind = 'none'", no_eating}},
        {"temperament", 0x5ecc4afc80d09ba2, lives,
         {common, steerer, meadow, "ecosystem.temperament = 'dread berry 0.1'"},
         {"ecosystem.temperament = 'default'", no_eating}},
    };
    // clang-format on
}

std::vector<Scene> world_scenes() {
    using enum Scene::Kind;
    // clang-format off
    return {
        {"crowd", 0x5b25df77811fa7b8, world, {common, walker, crowd}, {"physics.stick_radius = 0.01"}},
        {"ecosystem", 0xec1526c7b3f3f086, world, {common, steerer, meadow, small_world},
         {no_eating, "ecosystem.strike_damage = 0.0", "breeding.mutations = 0.0", "breeding.mate_range = 0.0"}},
        {"resumed", 0xec1526c7b3f3f086, resumed, {common, steerer, meadow, small_world},
         {"ecosystem.checkpoint_interval = 100.0"}},
        {"mixed_ages", 0x328a709c02829f34, resumed, {common, steerer, meadow, small_world, "ecosystem.founder_age = 0.75"},
         {"ecosystem.founder_age = 0.0"}},
    };
    // clang-format on
}

std::vector<Scene> search_scenes() {
    constexpr Scene::Kind search = Scene::Kind::search;
    // clang-format off
    return {
        {"adaptive", 0x20a8ee47c9af6566, search,
         {common, short_search, "search = {algorithm = 'adaptive', evaluations = 240, cut_margin = 0.1}"},
         {by_ga, "search.cut_margin = 'none'"}},
        {"ga", 0x43a4d16459abb73f, search, {common, short_search, by_ga}, {"search.elites = 0", no_crossover}},
        {"steady", 0x746e7521b953aef4, search, {common, short_search, "search.algorithm = 'steady'"},
         {"search.removal = 'worst'"}},
        {"nsga2", 0x9ad1e352a68c816c, search,
         {common, short_search, "search.algorithm = 'nsga2'\nfitness.maximize = ['speed', 'vertpos']"},
         {"fitness.maximize = ['speed', '0']"}},
        {"map_elites", 0x2d6af18885fbad1c, search, {common, short_search, "search.algorithm = 'map-elites'"},
         {"map.cells = [1, 1]"}},
        {"cma", 0x1ffd11101c1edca1, search, {common, short_search, "search.algorithm = 'cma'"}, {"mutation.step = 0.1"}},
        {"novelty", 0x49073f6138daafbe, search, {common, short_search, "search.algorithm = 'novelty'"}, {"novelty.neighbours = 1"}},
        {"rounds", 0x71573d51fc138d89, search,
         {common, short_search, "birth.heading = 'any'\nsearch = {round = 1, evaluations = 200}",
          "stages.1 = {search.evaluations = 80, trial.duration = 0.25}"},
         {"search.layouts = 'fixed'", "search.stages = false"}},
        {"segments", 0x5d8dd91a6330663f, search,
         {common, short_search, by_ga, "genotype = {format = 'segments', start = []}\nmutation.rates.reflex = 20.0"},
         {no_crossover, no_new_sticks, "mutation.rates.reflex = 0.0"}},
        {"lanes_in_a_pond", 0xdd59ef47c8528340, search, {common, short_search, by_ga, hills, "world.water_level = 0.5"},
         {level, "world.water_level = 'none'"}},
        {"lanes_of_springs", 0x0d3ffc274f931282, search, {common, short_search, by_ga, hills, springs}, {level, "physics.solver = 'block'"}},
        {"f1", 0xdfee63d1bb45caff, search, {common, short_search, by_ga, walker}, {no_crossover, no_new_sticks}},
        {"f0", 0x67c1bbfe7ac3f0aa, search, {common, short_search, by_ga, "genotype.format = 'f0'"},
         {no_crossover, no_new_sticks}},
        {"f4", 0x68ef2b1ce61ae386, search,
         {common, short_search, by_ga, "genotype = {format = 'f4', start = '/*4*/<X><X>X'}"},
         {no_crossover, no_new_sticks}},
        {"f9", 0x63503a2ae42b9396, search,
         {common, short_search, by_ga, "genotype = {format = 'f9', start = '/*9*/RUFD'}"},
         {no_crossover, no_new_sticks}},
    };
    // clang-format on
}

}  // namespace

std::span<const Scene> scenes() {
    static const std::vector<Scene> all = [] {
        std::vector<Scene> joined;
        for (const std::vector<Scene>& some : {life_scenes(), world_scenes(), search_scenes()})
            joined.insert(joined.end(), some.begin(), some.end());
        return joined;
    }();
    return all;
}

std::string row_of(const Scene& scene, std::uint64_t hash) {
    return fmt::format("{{\"{}\", {:#018x},", scene.name, hash);
}

}  // namespace phasmid::pins
