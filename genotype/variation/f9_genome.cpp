#include "genotype/variation/f9_genome.h"

#include "genotype/f9/reader.h"
#include "genotype/genotype.h"

namespace phasmid {
namespace {

char step_back(char step) {
    return turtle_steps[turtle_steps.find(step) ^ 1U];
}

}  // namespace

F9Genome::F9Genome(std::string_view text) : steps_(text.substr(read_prefix(text).length)) {
    std::erase_if(steps_, [](char c) { return turtle_steps.find(c) == std::string_view::npos; });
}

bool F9Genome::add_step(Dice& dice) {
    const char step = dice.rng.pick(turtle_steps);
    steps_.insert(dice.rng.below(steps_.size() + 1), 1, step);
    return true;
}

bool F9Genome::remove_step(Dice& dice) {
    steps_.erase(dice.rng.below(steps_.size()), 1);
    return true;
}

bool F9Genome::change_step(Dice& dice) {
    const char step = dice.rng.pick(turtle_steps);
    dice.rng.pick(steps_) = step;
    return true;
}

bool F9Genome::scatter(Dice& dice) {
    const std::string before = steps_;
    for (char& step : steps_) {
        if (dice.rng.chance(dice.settings.f9_share)) step = dice.rng.pick(turtle_steps);
    }
    if (dice.rng.chance(dice.settings.f9_share)) return dice.rng.chance(0.5) ? add_step(dice) : remove_step(dice);
    return steps_ != before || change_step(dice);
}

bool F9Genome::add_limb(Dice& dice) {
    const char step = dice.rng.pick(turtle_steps);
    steps_.insert(dice.rng.below(steps_.size() + 1), std::string{step, step_back(step)});
    return true;
}

bool F9Genome::remove_limb(Dice& dice) {
    const int at = dice.pick_index(steps_.size() - 1, [&](int i) { return steps_[i + 1] == step_back(steps_[i]); });
    if (at >= 0) steps_.erase(at, 2);
    return at >= 0;
}

bool F9Genome::graft_from(const F9Genome& donor, Dice& dice) {
    steps_.resize(1 + dice.rng.below(steps_.size()));
    steps_ += donor.steps_.substr(dice.rng.below(donor.steps_.size()));
    return true;
}

}  // namespace phasmid
