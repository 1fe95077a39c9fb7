#include "engine/run/judge.h"

namespace phasmid {
namespace {

void take_verdict(Individual& child, std::vector<double> values) {
    // Splits are the formula's, so without them nobody is cut short.
    child.splits.clear();
    child.fitness = values.empty() ? std::nullopt : std::optional{values.front()};
    if (values.empty()) child.features.clear();
    if (!child.objectives.empty()) child.objectives = std::move(values);
}

}  // namespace

Status judge_all(std::span<ScoredChild> children, const Judge& judge) {
    std::vector<const ScoredChild*> scored;
    for (const ScoredChild& child : children) {
        if (child.individual.fitness) scored.push_back(&child);
    }
    return judge(scored).map([&](std::vector<std::vector<double>> verdicts) {
        for (std::size_t i = 0; i < scored.size(); ++i)
            take_verdict(children[scored[i] - children.data()].individual, std::move(verdicts[i]));
    });
}

}  // namespace phasmid
