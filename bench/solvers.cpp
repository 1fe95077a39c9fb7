// The cost of a physics step: in each solver and kind of world, in MuJoCo, and as bodies and crowds grow.
//
// The contestants take turns, so a busy machine slows all alike, and CPU time is what counts.
#include <array>
#include <stdexcept>

#include "bench/mujoco.h"
#include "engine/settings/experiment.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

constexpr int rounds = 3;
constexpr int full_batch = 512;

struct Contestant {
    std::string name;
    SimulationSettings settings;
    Instructions widest = best_instructions();
    int copies = 1;  ///< Of each creature, in the batch.
    Tally tally;
};

SimulationSettings simulation_with(std::initializer_list<std::string_view> assignments) {
    Settings settings;
    for (const std::string_view assignment : assignments) {
        if (const Status status = apply_assignment(settings, assignment); !status)
            throw std::logic_error{describe(status.error())};
    }
    return settings.simulation;
}

void compare_solvers(const std::string& title, const std::vector<Model>& models) {
    if (models.empty()) return fmt::print("{} has no creature with a body.\n", title);
    const SimulationSettings hills =
        simulation_with({"terrain.map=r*0.5 21 21", "terrain.size=60", "terrain.border=wrap"});
    const int copies = 1 + full_batch / static_cast<int>(models.size());
    std::vector<Contestant> all{
        {"block, in a full batch", {}, best_instructions(), copies},
        {"block, at most AVX2", {}, std::min(best_instructions(), Instructions::avx2), copies},
        {"block, 4 lanes", {}, Instructions::baseline, copies},
        {"block, one of each"},
        {"block, one by one", {}, Instructions::scalar},
        {"block, on hills", hills, best_instructions(), copies},
        {"block, in water", simulation_with({"world.water_level=20"}), best_instructions(), copies},
        {"block, elastic", simulation_with({"physics.sticks=elastic"}), best_instructions(), copies},
        {"springs", simulation_with({"physics.solver=springs"}), best_instructions(), copies},
        {"block, self-collision", simulation_with({"physics.self_collision=true"})},
        {"block, among objects", simulation_with({"balls.count=4", "boxes.count=4", "ramps.count=2"})},
        {"stock", simulation_with({"physics.solver=stock"})},
        {"stock, on hills", simulation_with({"physics.solver=stock", "terrain.map=r*0.5 21 21", "terrain.size=60",
                                             "terrain.border=wrap"})},
        {"stock, self-collision", simulation_with({"physics.solver=stock", "physics.self_collision=true"})},
    };
    Tally mujoco;
    for (int round = 0; round < rounds; ++round) {
        for (Contestant& one : all) one.tally.run(models, one.copies, one.settings, one.widest);
        for (const Model& model : models) run_in_mujoco(model, {}, mujoco);
    }
    fmt::print("{}: {} creatures, for each physics step, with {}\n", title, models.size(),
               name_of(best_instructions()));
    for (const Contestant& contestant : all) fmt::print("{}", contestant.tally.row(contestant.name, all[0].tally));
    fmt::print("{}\n",
               has_mujoco() ? mujoco.row("MuJoCo, with no brain", all[0].tally) : "  MuJoCo is not installed\n");
}

/// Each segment has three sticks, each with a muscle.
Model centipede(int segments) {
    std::string genotype;
    for (int i = 0; i < segments; ++i) {
        const std::string drive = fmt::format("[Sin,f0:0.1,t:{}][TanH,-1:1][|,-1:0.15]", i % 6);
        genotype += fmt::format("X{0}(X{0},", drive);
    }
    for (int i = 0; i < segments; ++i) genotype += ",X[Sin,f0:0.1][TanH,-1:1][|,-1:0.15])";
    return parse_genotype(genotype).value();
}

void compare_sizes() {
    constexpr std::array segments{3, 30, 300};
    std::array<Tally, segments.size()> tallies;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const Model model = centipede(segments[i]);
            for (int again = 0; again < segments.back() / segments[i]; ++again) tallies[i].run(model, {});
        }
    }
    fmt::print("A centipede with a muscle on every stick, against the size before it\n");
    for (std::size_t i = 0; i < segments.size(); ++i)
        fmt::print("{}", tallies[i].row(fmt::format("{} sticks", 3 * segments[i]), tallies[i > 0 ? i - 1 : 0]));
}

struct Crowding {
    std::string_view title;
    double spacing = 0;  ///< In m.
    double speed = 0;    ///< In m/s. Each body is pushed along at about this, and changes course every few seconds.
};

/// Bodies writhe in a square pen.
void run_crowd(const Model& model, int side, const Crowding& crowding, Tally& tally) {
    constexpr int steps = 600;
    const double spacing = crowding.spacing;
    World world{{.landscape = {.size = side * spacing + 2, .border = Border::fence}, .is_shared = true}, {}};
    std::vector<Body*> bodies;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            bodies.push_back(
                &world.add_body(model, {spacing * (column - (side - 1) / 2.0), spacing * (row - (side - 1) / 2.0)}));
    }
    const auto drive = [&](int step, std::size_t index) {
        Body& body = *bodies[index];
        Rng rng = Rng(step).fork(index);
        for (int joint = 0; step % 30 == 0 && joint < std::ssize(model.joints); ++joint)
            body.set_signal(joint, Axis::bend, rng.uniform(-0.5, 0.5));
        if (crowding.speed == 0) return;
        const Vec3 course = frame_from_angles({0, 0, Rng(step / 200).fork(index).uniform(0, 6.283)})[0];
        const Vec3 lack = crowding.speed * course - body.velocity();
        body.shove({lack.x, lack.y, 0});
    };
    tally.time([&] {
        for (int step = 0; step < steps; ++step, world.step()) {
            for (std::size_t i = 0; step % 10 == 0 && i < bodies.size(); ++i) drive(step, i);
        }
    });
    for (const Body* body : bodies)
        tally.add(steps * PhysicsSettings{}.substeps, body->centre_of_mass().x,
                  body->widest_gap() < PhysicsSettings{}.tear_gap);
}

void compare_crowds(const Crowding& crowding) {
    constexpr std::array sides{1, 10, 32};
    std::array<Tally, sides.size()> tallies;
    const Model model = centipede(2);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            for (int again = 0; again < 1 + 200 / (sides[i] * sides[i]); ++again)
                run_crowd(model, sides[i], crowding, tallies[i]);
        }
    }
    fmt::print("\nBodies of 6 sticks that {}, for each body and physics step\n", crowding.title);
    for (std::size_t i = 0; i < sides.size(); ++i)
        fmt::print("{}", tallies[i].row(fmt::format("{} in all", sides[i] * sides[i]), tallies[0]));
}

/// For bench/vector_env.py.
int print_mujoco_time(const char* genotype) {
    Tally tally;
    for (int life = 0; life < 20; ++life) run_in_mujoco(parse_genotype(genotype).value(), {}, tally);
    fmt::print("{}\n", tally.microseconds_per_step());
    return has_mujoco() ? 0 : 1;
}

}  // namespace
}  // namespace phasmid

int main(int argc, char** argv) {
    using namespace phasmid;
    if (argc == 3 && std::string_view{argv[1]} == "--mujoco") return print_mujoco_time(argv[2]);
    for (const char* file : std::span{argv + 1, argv + argc}) {
        const Result<GenePool> pool = read_source(file);
        if (!pool) {
            fmt::print(stderr, "{}", describe(pool.error()));
            return 1;
        }
        std::vector<Model> models;
        for (const PoolEntry& entry : pool->entries) {
            if (Result<Model> model = parse_entry(entry); model && !model->parts.empty())
                models.push_back(std::move(*model));
        }
        compare_solvers(std::filesystem::path{file}.filename().string(), models);
        std::fflush(stdout);
    }
    compare_sizes();
    compare_crowds({"collide in a pen, one to every 16 m²", 4, 0});
    compare_crowds({"roam a pen, one to every 40 m²", 6.325, 2});
}
