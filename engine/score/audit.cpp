#include "engine/score/audit.h"

#include <algorithm>
#include <cmath>
#include <list>

#include "base/format.h"
#include "base/text.h"
#include "base/workers.h"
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

std::map<std::string, double> losses_of(const std::map<std::string, Retests::Share>& shares) {
    std::map<std::string, double> losses;
    for (const auto& [name, share] : shares) losses[name] = std::max(0.0, 1 - share());
    return losses;
}

void give_verdict(Audit& result, Outcome outcome, const Settings& settings, bool has_springs) {
    result.passed = false;
    if (!is_scored(outcome)) {
        result.verdict = fmt::format("Fails: it has no fitness, as its outcome is {}.", name_of(outcome));
        return;
    }
    if (!result.fitness && settings.fitness_function.empty()) {
        result.verdict = "Fails: its formula gives no finite number.";
        return;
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
            fmt::format("Passes: it keeps {} of its fitness {}, {} from disturbed starts, and {} in unseen layouts.",
                        percent(has_springs ? *result.retained_twins : *result.retained_finer),
                        has_springs ? "in its twins" : "with finer steps", percent(*result.retained_disturbed),
                        percent(*result.retained_unseen));
    } else {
        result.verdict = "Passes: it shows no glitch. Its fitness is 0, so there is nothing to keep.";
    }
}

/// One creature's audit, in two rounds of errands.
class Auditor {
public:
    Auditor(const Model& model, const Testbed& testbed, Audit& audit, Errands& errands)
        : settings_(testbed.settings), audit_(audit), retests_(model, testbed, errands) {
        const std::span<const SimulationSettings> worlds = testbed.evaluator.worlds();
        has_springs_ = std::ranges::any_of(worlds, &SimulationSettings::has_springs);
        if (!std::ranges::all_of(worlds, &SimulationSettings::has_springs))
            inspection_ = plan_inspection(model, worlds, settings_.seed, testbed.stop, errands);
    }

    void plan_retests(Errands& errands) {
        if (inspection_) audit_.inspection = inspection_();
        audit_.fitness = retests_.fitness();
        if (!retests_.has_something_to_keep()) return;
        if (inspection_) {
            shares_.emplace_back(&Audit::retained_finer, retests_.kept_after(make_finer, errands));
            shares_.emplace_back(&Audit::retained_stock, retests_.kept_after(use_stock_solver, errands));
        }
        if (has_springs_) shares_.emplace_back(&Audit::retained_twins, retests_.kept_by_twins(errands));
        shares_.emplace_back(&Audit::retained_disturbed, retests_.kept_when_disturbed(errands));
        shares_.emplace_back(&Audit::retained_long, retests_.kept_long(errands));
        senses_ = retests_.kept_without_senses(errands);
    }

    void conclude() {
        for (const auto& [field, share] : shares_) {
            if (share) audit_.*field = share();
        }
        audit_.reliance = losses_of(senses_);
        if (audit_.retained_disturbed) {
            audit_.retained_unseen = retests_.kept_unseen();
            audit_.retained = std::min({audit_.retained_finer.value_or(unbounded),
                                        audit_.retained_twins.value_or(unbounded), *audit_.retained_disturbed});
        }
        give_verdict(audit_, retests_.outcome(), settings_, has_springs_);
    }

private:
    const Settings& settings_;
    Audit& audit_;
    Retests retests_;
    bool has_springs_ = false;
    std::function<Inspection()> inspection_;
    std::vector<std::pair<std::optional<double> Audit::*, Retests::Share>> shares_;
    std::map<std::string, Retests::Share> senses_;
};

}  // namespace

std::vector<Audit> audit_all(std::span<const Candidate> candidates, const Crew& crew, const std::stop_token& stop) {
    // Enough to fill the lanes, as each has dozens of lives.
    const std::size_t at_once = 32 * usable_threads(crew.threads);
    std::vector<Audit> audits(candidates.size());
    for (std::size_t first = 0; first < candidates.size(); first += at_once) {
        std::map<const Settings*, Testbed> testbeds;
        std::list<Auditor> auditors;
        Errands errands;
        for (std::size_t i = first; i < std::min(first + at_once, candidates.size()); ++i) {
            const auto [model, settings] = candidates[i];
            if (model != nullptr)
                auditors.emplace_back(*model, testbeds.try_emplace(settings, *settings, stop).first->second, audits[i],
                                      errands);
        }
        run_errands(std::exchange(errands, {}), crew);
        for (Auditor& auditor : auditors) auditor.plan_retests(errands);
        run_errands(std::move(errands), crew);
        for (Auditor& auditor : auditors) auditor.conclude();
    }
    return audits;
}

Audit audit(const Model& model, const Settings& settings, const std::stop_token& stop) {
    return audit_all(std::array{Candidate{&model, &settings}}, {}, stop).front();
}

std::map<std::string, double> reliance_of(const Model& model, const Settings& settings, const std::stop_token& stop) {
    const Testbed testbed{settings, stop};
    Errands errands;
    Retests retests{model, testbed, errands};
    run_errands(std::exchange(errands, {}));
    if (!retests.has_something_to_keep()) return {};
    const std::map<std::string, Retests::Share> shares = retests.kept_without_senses(errands);
    run_errands(std::move(errands));
    return losses_of(shares);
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
