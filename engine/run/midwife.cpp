#include "engine/run/midwife.h"

#include <fmt/core.h>

#include "engine/search/adaptive.h"
#include "engine/search/breed.h"

namespace phasmid {
namespace {

constexpr std::uint64_t child_stream = 102;

/// Empty unless all are there.
std::vector<double> all_or_none(const std::vector<std::optional<double>>& values) {
    std::vector<double> all;
    for (const std::optional<double>& value : values) {
        if (!value) return {};
        all.push_back(*value);
    }
    return all;
}

}  // namespace

Midwife::Midwife(Settings settings) : settings_(std::move(settings)), evaluator_(settings_) {
    if (settings_.search.algorithm == Algorithm::adaptive)
        axes_ = Fitness::compile({Adaptive::build_features.begin(), Adaptive::build_features.end()}).value();
    if (settings_.search.algorithm == Algorithm::map_elites)
        axes_ = Fitness::compile(settings_.search.map.axes).value();
}

Result<Birth> Midwife::deliver(const Recipe& recipe, std::int64_t id) {
    Result<Offspring> child = breed(recipe, settings_.variation, Rng(settings_.seed).fork(child_stream).fork(id));
    const Result<Model> model = child.and_then(
        [&](const Offspring& made) { return parse_genotype(made.genotype, settings_.variation.f1_rules); });
    if (!model)
        return fail(
            fmt::format("creature {} in the run's record is damaged: {}", recipe.parent.id, model.error().message));

    Evaluation evaluation = evaluator_(*model, recipe.pace, &cache_);
    Birth birth{
        .individual = {.id = id, .genotype = std::move(child->genotype), .operators = std::move(child->operators)},
        .parents = {recipe.parent.id, recipe.mate ? recipe.mate->id : 0},
        .trial = evaluation.trial};
    std::vector<double> objectives = all_or_none(evaluation.fitness);
    if (objectives.empty()) return birth;

    Individual& individual = birth.individual;
    individual.fitness = objectives.front();
    if (settings_.search.algorithm == Algorithm::nsga2) individual.objectives = std::move(objectives);
    if (settings_.search.algorithm == Algorithm::adaptive) individual.splits = std::move(evaluation.splits);
    if (axes_) individual.features = all_or_none(axes_->of(evaluation.trial));
    return birth;
}

}  // namespace phasmid
