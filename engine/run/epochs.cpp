#include "engine/run/epochs.h"

#include <set>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/score/evaluation.h"
#include "engine/settings/stages.h"
#include "genotype/genotype.h"

namespace phasmid {
namespace {

constexpr std::size_t most_champions_remeasured = 16;

/// A run from before there were digests has only the name.
bool is_same_function(const Settings& settings, const FunctionId& function) {
    return function.name == settings.fitness_function &&
           (settings.function_digest.empty() || function.digest == settings.function_digest);
}

bool replays(const ScoredChild& champion, const Settings& settings, const std::stop_token& stop) {
    const Result<Model> model = parse_genotype(champion.individual.genotype, settings.variation.f1_rules);
    if (!model) return false;
    const Evaluation again = evaluate(*model, in_round(settings, champion.round), stop);
    return again.trial.measures.distance == champion.trial.measures.distance &&
           (!settings.fitness_function.empty() || again.fitness.front() == champion.individual.fitness);
}

}  // namespace

Status check_function(const Settings& settings, const FunctionId& function) {
    const std::string own = printable(settings.fitness_function);
    if (own.empty() && !function.name.empty())
        return fail("this run's fitness is a formula, and cannot become a function");
    if (!own.empty() && function.name.empty()) {
        return fail(fmt::format("this run's fitness is the Python function {}", own),
                    "go on with it in Python: phasmid.resume(folder, fitness=...)");
    }
    if (function.may_differ || is_same_function(settings, function)) return {};
    return fail(fmt::format("this run's fitness is the Python function {}, and {} is not the same", own,
                            function.name == settings.fitness_function ? "this one" : printable(function.name)),
                "if it is meant to differ, pass new_fitness=True; the best creatures are then measured again");
}

std::string why_scores_moved(const Settings& settings, const FunctionId& function, const Epoch& epoch,
                             const std::optional<ScoredChild>& champion, const std::stop_token& stop) {
    if (!is_same_function(settings, function)) return "the fitness function has changed";
    if (epoch.revision != score_revision)
        return fmt::format("Phasmid {} scores creatures otherwise than {} did", version(), printable(epoch.version));
    return !champion || replays(*champion, settings, stop) ? "" : "the champion does not score here what it did before";
}

Result<std::vector<Recipe>> plan_remeasuring(Record& record, int population) {
    Result<std::vector<ScoredChild>> best = record.earlier_champions();
    const Result<std::vector<ScoredChild>> members = record.members();
    if (!best || !members) return pass_on(!best ? best : members);
    const auto is_foreign = [&](const ScoredChild& child) { return child.round.population != population; };
    std::erase_if(*best, is_foreign);
    best->resize(std::min(best->size(), most_champions_remeasured));
    best->insert(best->end(), members->begin(), members->end());
    std::vector<Recipe> recipes;
    std::set<std::string_view> seen;
    for (const ScoredChild& child : *best) {
        if (!is_foreign(child) && seen.insert(child.individual.genotype).second)
            recipes.push_back({.parent = child.individual});
    }
    return recipes;
}

}  // namespace phasmid
