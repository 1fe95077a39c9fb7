#include "engine/run/schedule.h"

#include <algorithm>
#include <utility>

#include "engine/settings/opponents.h"
#include "engine/settings/stages.h"

namespace phasmid {
namespace {

/// So that measuring the survivors again takes at most a fifth of a run.
constexpr std::int64_t least_children_per_survivor = 4;

}  // namespace

Schedule::Schedule(const Settings& settings) {
    for (const std::int64_t number : stage_numbers(settings)) {
        const Settings own = in_stage(settings, number);
        stages_.push_back({number, own.search, renews_layouts(own) || has_two_populations(settings)});
    }
    last_ = next_ = {stages_.front().number, 0, has_two_populations(settings) ? 1 : 0};
}

void Schedule::note(const Generation& generation) {
    const Stage& stage = stages_[stage_];
    const bool has_opened = opens_round();
    const std::int64_t size = generation.evaluations - std::exchange(evaluations_, generation.evaluations);
    // A second population has founders, and no survivors, as its first round opens.
    const bool has_renewed = has_opened && last_ != Round{stages_.front().number, 0, 1};
    if (has_opened || generation.number == 0)
        round_end_ = evaluations_ +
                     std::max<std::int64_t>(stage.search.round, has_renewed ? least_children_per_survivor * size : 0);
    last_ = next_;

    // The best of many on the same few layouts is lucky, so there it takes new ones to reach a score.
    const std::optional<double> score = stage.renews ? generation.test : generation.best;
    const bool has_reached = score && stage.search.until_fitness && *score >= *stage.search.until_fitness;
    if (stage.number != 0 && (has_reached || evaluations_ - stage_start_ >= stage.search.evaluations)) {
        stage_start_ = evaluations_;
        const Stage& following = stages_[++stage_];
        next_ = {following.number, following.renews ? generation.number + 1 : 0, next_.population};
    } else if (stage.renews && evaluations_ >= round_end_) {
        next_.layout = generation.number + 1;
    }
    // Two populations take turns.
    if (opens_round() && next_.population > 0) next_.population = 3 - next_.population;
}

}  // namespace phasmid
