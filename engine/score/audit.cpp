#include "engine/score/audit.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "engine/score/retests.h"

namespace phasmid {
namespace {

constexpr int fineness = 4;

// What passes.
constexpr double least_retained = 0.8;
constexpr double least_retained_stock = 0.5;  // A gait may go round or fall under one solver and not the other.
constexpr double least_retained_long = 0.7;   // A walker that keeps less goes round half a circle or more.
constexpr double widest_gap = 0.1;
constexpr double deepest_penetration = 0.05;
constexpr double most_gain_per_work = 0.05;
constexpr double negligible_gain = 1;

void make_finer(SimulationSettings& world) {
    world.physics.substeps *= fineness;
    for (int& substeps : world.trial.further_substeps) substeps *= fineness;
}

void use_stock_solver(SimulationSettings& world) {
    if (!world.has_springs()) world.physics.solver = Solver::stock;
}

std::string percent(double share) {
    return fmt::format("{:.0f}%", std::floor(100 * share));
}

std::vector<std::string> find_faults(const Audit& audit) {
    const Inspection seen = audit.inspection.value_or(Inspection{});
    std::vector<std::string> faults;
    if (audit.retained_twins.value_or(1) < least_retained)
        faults.push_back(fmt::format("its life was lucky, as twins that start a nanometre apart keep only {}",
                                     percent(*audit.retained_twins)));
    if (audit.retained_finer.value_or(1) < least_retained)
        faults.push_back(
            fmt::format("it keeps only {} of its fitness with finer steps", percent(*audit.retained_finer)));
    if (audit.retained_disturbed.value_or(1) < least_retained)
        faults.push_back(fmt::format("it keeps only {} from disturbed starts", percent(*audit.retained_disturbed)));
    if (audit.retained_unseen.value_or(1) < least_retained)
        faults.push_back(fmt::format("it keeps only {} in unseen layouts", percent(*audit.retained_unseen)));
    if (audit.retained_long.value_or(1) < least_retained_long)
        faults.push_back(fmt::format("it keeps only {} of its pace in a long life", percent(*audit.retained_long)));
    if (audit.retained_stock.value_or(1) < least_retained_stock)
        faults.push_back(fmt::format("it keeps only {} with the stock solver", percent(*audit.retained_stock)));
    if (seen.joint_gap > widest_gap) faults.push_back(fmt::format("a joint opens by {:.2f} m", seen.joint_gap));
    if (seen.penetration > deepest_penetration)
        faults.push_back(fmt::format("a part sinks {:.2f} m into the ground or an object", seen.penetration));
    if (seen.energy_gained > negligible_gain + most_gain_per_work * seen.work)
        faults.push_back(fmt::format("it gains {:.0f} J that its muscles did not give it", seen.energy_gained));
    return faults;
}

void retest(Audit& audit, const Retests& retests, bool has_springs) {
    if (!retests.has_something_to_keep()) return;
    if (audit.inspection) {
        audit.retained_finer = retests.kept_after(make_finer);
        audit.retained_stock = retests.kept_after(use_stock_solver);
    }
    if (has_springs) audit.retained_twins = retests.kept_by_twins();
    audit.retained_disturbed = retests.kept_when_disturbed();
    audit.retained_unseen = retests.kept_unseen();
    audit.retained_long = retests.kept_long();
    audit.reliance = retests.reliance();
    audit.retained = std::min({audit.retained_finer.value_or(unbounded), audit.retained_twins.value_or(unbounded),
                               *audit.retained_disturbed});
}

}  // namespace

Audit audit(const Model& model, const Settings& settings, const std::stop_token& stop) {
    const Evaluation usual = evaluate(model, settings, stop);
    std::vector<SimulationSettings> in_bullet = worlds_of(settings);
    const bool has_springs = std::erase_if(in_bullet, std::mem_fn(&SimulationSettings::has_springs)) > 0;
    Audit result{.fitness = usual.fitness.front(), .passed = false};
    if (!in_bullet.empty()) result.inspection = inspect(model, in_bullet, settings.seed, stop);
    if (!is_scored(usual.trial.outcome)) {
        result.verdict = fmt::format("Fails: it has no fitness, as its outcome is {}.", name_of(usual.trial.outcome));
        return result;
    }
    if (!result.fitness && settings.fitness_function.empty()) {
        result.verdict = "Fails: its formula gives no finite number.";
        return result;
    }
    if (result.fitness) retest(result, {model, settings, *result.fitness, stop}, has_springs);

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
            fmt::format("Passes: it keeps {} of its fitness {}, {} from disturbed starts, and {} in unseen layouts.",
                        percent(has_springs ? *result.retained_twins : *result.retained_finer),
                        has_springs ? "in its twins" : "with finer steps", percent(*result.retained_disturbed),
                        percent(*result.retained_unseen));
    } else {
        result.verdict = "Passes: it shows no glitch. Its fitness is 0, so there is nothing to keep.";
    }
    return result;
}

std::string describe_reliance(const std::map<std::string, double>& reliance) {
    std::vector<std::pair<std::string, double>> ranked{reliance.begin(), reliance.end()};
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<std::string, double>::second);
    std::vector<std::string> words;
    words.reserve(ranked.size());
    for (const auto& [name, loss] : ranked) words.push_back(fmt::format("{} {}", name, percent(loss)));
    return words.empty() ? "none" : join(words, ", ");
}

}  // namespace phasmid
