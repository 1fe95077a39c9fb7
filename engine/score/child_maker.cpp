#include "engine/score/child_maker.h"

#include "base/format.h"
#include "engine/search/breed.h"
#include "engine/settings/stages.h"

namespace phasmid {
namespace {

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

ChildMaker::ChildMaker(Settings settings, std::stop_token stop)
    : settings_(std::move(settings)),
      stop_(std::move(stop)),
      needs_(algorithm_of(settings_.search).needs(settings_.search)) {
    if (!needs_.features.empty()) axes_ = Fitness::compile(needs_.features).value();
}

std::vector<double> ChildMaker::features_of(const TrialResult& trial) const {
    return axes_ ? all_or_none(axes_->of(trial)) : std::vector<double>{};
}

std::shared_ptr<const ChildMaker::Scoring> ChildMaker::scoring_of(const Round& round) {
    const std::scoped_lock lock{mutex_};
    if (!latest_ || latest_->round != round) {
        const Settings own = in_round(settings_, round);
        latest_ = std::make_shared<const Scoring>(Scoring{round, own.variation, Evaluator{own, stop_}});
    }
    return latest_;
}

void ChildMaker::plan(const Recipe& recipe, std::int64_t id, Done done, Errands& errands) {
    const std::shared_ptr<const Scoring> scoring = scoring_of(recipe.round);
    Result<Offspring> child =
        breed(recipe, scoring->variation, Rng(settings_.seed).fork(child_stream).fork(id), settings_.format);
    if (!child && recipe.parent.id == 0) return done(pass_on(child));
    if (!child)
        return done(fail(
            fmt::format("creature {} in the run's record is damaged: {}", recipe.parent.id, child.error().message)));

    const auto born = std::make_shared<Offspring>(std::move(*child));
    Evaluator::Order order{.model = &born->model, .may_be_cut = recipe.rivals != nullptr};
    order.done = [this, &recipe, id, born, scoring, done = std::move(done)](Evaluation evaluation) {
        done(score({.id = id, .genotype = std::move(born->genotype), .operators = std::move(born->operators)}, recipe,
                   std::move(evaluation)));
    };
    if (needs_.splits) {
        order.pace = [this, &recipe](const TrialResult& so_far) {
            return recipe.rivals->pace_for(features_of(so_far));
        };
    }
    scoring->evaluator.plan(std::move(order), errands);
}

ScoredChild ChildMaker::score(Individual unscored, const Recipe& recipe, Evaluation evaluation) const {
    ScoredChild scored{.individual = std::move(unscored),
                       .parents = {recipe.parent.id, recipe.mate ? recipe.mate->id : 0},
                       .round = recipe.round,
                       .trial = evaluation.trial};
    std::vector<double> objectives = all_or_none(evaluation.fitness);
    if (objectives.empty()) return scored;

    Individual& individual = scored.individual;
    individual.fitness = objectives.front();
    if (needs_.objectives) individual.objectives = std::move(objectives);
    individual.splits = std::move(evaluation.splits);
    individual.features = features_of(evaluation.trial);
    return scored;
}

}  // namespace phasmid
