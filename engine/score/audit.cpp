#include "engine/score/audit.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "engine/score/evaluation.h"

namespace phasmid {
namespace {

constexpr int fineness = 4;
constexpr int disturbed_lives = 6;
constexpr int first_unused_repeat = 1000;

// What passes.
constexpr double least_retained = 0.8;
constexpr double least_retained_stock =
    0.5;  // Lower, as a gait goes round or falls under one solver and not the other.
constexpr double widest_gap = 0.1;
constexpr double deepest_penetration = 0.05;
constexpr double most_gain_per_work = 0.05;
constexpr double negligible_gain = 1;

void make_finer(SimulationSettings& world) {
    world.physics.substeps *= fineness;
    for (int& substeps : world.trial.further_substeps) substeps *= fineness;
}

void use_stock_solver(SimulationSettings& world) {
    world.physics.solver = Solver::stock;
}

/// One less what is lost, as a share of the size of the usual fitness. So it also serves a fitness below 0.
double share_kept(std::optional<double> fitness, double usual) {
    return fitness ? std::max(0.0, 1 - (usual - *fitness) / std::abs(usual)) : 0;
}

double kept_when_disturbed(const Model& model, const Evaluator& evaluator, std::uint64_t seed, double usual,
                           const std::stop_token& stop) {
    double sum = 0;
    for (int i = 0; i < disturbed_lives; ++i) {
        std::vector<TrialResult> lives;
        for (SimulationSettings world : evaluator.worlds()) {
            world.trial.disturbance = std::max(world.trial.disturbance, TrialSettings{}.disturbance);
            lives.push_back(run_trial(model, world, seed, first_unused_repeat + i, stop));
            if (!is_scored(lives.back().outcome)) break;
        }
        sum += share_kept(evaluator.combine(lives).fitness.front(), usual);
    }
    return sum / disturbed_lives;
}

std::string percent(double share) {
    return fmt::format("{:.0f}%", std::floor(100 * share));
}

std::vector<std::string> find_faults(const Audit& audit) {
    const Inspection& seen = audit.inspection;
    std::vector<std::string> faults;
    if (audit.retained_finer.value_or(1) < least_retained)
        faults.push_back(
            fmt::format("it keeps only {} of its fitness with finer steps", percent(*audit.retained_finer)));
    if (audit.retained_disturbed.value_or(1) < least_retained)
        faults.push_back(fmt::format("it keeps only {} from disturbed starts", percent(*audit.retained_disturbed)));
    if (audit.retained_stock.value_or(1) < least_retained_stock)
        faults.push_back(fmt::format("it keeps only {} with the stock solver", percent(*audit.retained_stock)));
    if (seen.joint_gap > widest_gap) faults.push_back(fmt::format("a joint opens by {:.2f} m", seen.joint_gap));
    if (seen.penetration > deepest_penetration)
        faults.push_back(fmt::format("a part sinks {:.2f} m into the ground or an object", seen.penetration));
    if (seen.energy_gained > negligible_gain + most_gain_per_work * seen.work)
        faults.push_back(fmt::format("it gains {:.0f} J that its muscles did not give it", seen.energy_gained));
    return faults;
}

}  // namespace

Audit audit(const Model& model, const Settings& settings, const std::stop_token& stop) {
    const Evaluator evaluator{settings, stop};
    const Evaluation usual = evaluate(model, settings, stop);
    Audit result{.fitness = usual.fitness.front(),
                 .inspection = inspect(model, evaluator.worlds(), settings.seed, stop),
                 .passed = false};
    if (!is_scored(usual.trial.outcome)) {
        result.verdict = fmt::format("Fails: it has no fitness, as its outcome is {}.", name_of(usual.trial.outcome));
        return result;
    }
    if (!result.fitness && settings.fitness_function.empty()) {
        result.verdict = "Fails: its formula gives no finite number.";
        return result;
    }
    if (result.fitness && *result.fitness != 0) {
        const auto share_after = [&](void (*change)(SimulationSettings&)) {
            std::vector<SimulationSettings> worlds = worlds_of(settings);
            std::ranges::for_each(worlds, change);
            return share_kept(Evaluator{settings, worlds, stop}(model).fitness.front(), *result.fitness);
        };
        result.retained_finer = share_after(make_finer);
        result.retained_stock = share_after(use_stock_solver);
        result.retained_disturbed = kept_when_disturbed(model, evaluator, settings.seed, *result.fitness, stop);
        result.retained = std::min(result.retained_finer, result.retained_disturbed);
    }

    const std::vector<std::string> faults = find_faults(result);
    result.passed = faults.empty();
    if (!faults.empty()) {
        result.verdict = fmt::format("Fails: {}.", join(faults, "; "));
    } else if (!result.fitness) {
        result.passed.reset();
        result.verdict =
            fmt::format("No verdict: it shows no glitch, but only the Python function {} knows its fitness.",
                        settings.fitness_function);
    } else if (result.retained) {
        result.verdict =
            fmt::format("Passes: it keeps {} of its fitness with finer steps, and {} from disturbed starts.",
                        percent(*result.retained_finer), percent(*result.retained_disturbed));
    } else {
        result.verdict = "Passes: it shows no glitch. Its fitness is 0, so there is nothing to keep.";
    }
    return result;
}

}  // namespace phasmid
