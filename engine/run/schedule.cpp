#include "engine/run/schedule.h"

#include <algorithm>
#include <utility>

#include "engine/settings/stages.h"

namespace phasmid {
namespace {

/// So that measuring the survivors again takes at most a fifth of a run.
constexpr std::int64_t least_children_per_survivor = 4;

}  // namespace

Schedule::Schedule(const Settings& settings) {
    for (const std::int64_t number : stage_numbers(settings)) {
        const Settings own = in_stage(settings, number);
        stages_.push_back({number, own.search, renews_layouts(own)});
    }
    last_ = next_ = {stages_.front().number};
}

void Schedule::note(const Generation& generation) {
    const Stage& stage = stages_[stage_];
    const bool has_opened = opens_round();
    const std::int64_t size = generation.evaluations - std::exchange(evaluations_, generation.evaluations);
    if (has_opened || generation.number == 0)
        round_end_ = evaluations_ +
                     std::max<std::int64_t>(stage.search.round, has_opened ? least_children_per_survivor * size : 0);
    last_ = next_;

    // The best of many on the same few layouts is lucky, so there it takes new ones to reach a score.
    const std::optional<double> score = stage.renews ? generation.test : generation.best;
    const bool has_reached = score && stage.search.until_fitness && *score >= *stage.search.until_fitness;
    if (stage.number != 0 && (has_reached || evaluations_ - stage_start_ >= stage.search.evaluations)) {
        stage_start_ = evaluations_;
        const Stage& following = stages_[++stage_];
        next_ = {following.number, following.renews ? generation.number + 1 : 0};
    } else if (stage.renews && evaluations_ >= round_end_) {
        next_.layout = generation.number + 1;
    }
}

}  // namespace phasmid
