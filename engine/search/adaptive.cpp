#include "engine/search/adaptive.h"

#include <algorithm>
#include <cmath>
#include <queue>

#include "base/math.h"
#include "engine/search/population_search.h"
#include "genotype/variation/operators.h"

namespace phasmid {
namespace {

constexpr std::size_t ladder_size = 300;
constexpr std::size_t founders = 64;

// A child goes to the rung with the least of rank^steepness * (failures + benefit_of_doubt), with ranks from 1.
constexpr double steepness = 0.6;
constexpr double benefit_of_doubt = 5;

constexpr double forgiving_gain = 0.02;  ///< A gain of this share divides a build's failures by e.
constexpr double telling_change =
    0.05;                          ///< A new build whose fitness is this near its parent's is much the same creature.
constexpr std::size_t mates = 20;  ///< A mate is from the top this many.

// Past this age a ladder is given up if it has made no real gain in the second half of its life, or is far behind the
// best of those before it.
constexpr double least_age = 20000;
constexpr double real_gain = 0.03;
constexpr double far_behind = 0.15;

// Many builds keep what is good, so it can afford bolder children than a population can.
constexpr double further_mutations = 2.5;
constexpr double mutations_spread = 0.5;  ///< The deviation of that mean's logarithm, from child to child.
constexpr double step_factor = 1.75;
constexpr double growth_factor = 1.5;
constexpr double founders_growth_factor = 3;

/// More of the changes that tune a body, which mostly have to come several at a time.
std::vector<double> emphasis(double growth) {
    const auto factors = std::to_array<std::pair<std::string_view, double>>({{"shape", 3},
                                                                             {"material", 3.7},
                                                                             {"parameter", 2},
                                                                             {"add_limb", growth},
                                                                             {"mirror_limb", growth},
                                                                             {"add_stick", growth},
                                                                             {"add_muscle", growth},
                                                                             {"close_loop", growth}});
    std::vector<double> all;
    for (const MutationOperator& mutation : mutation_operators()) {
        const auto* const found =
            std::ranges::find(factors, mutation.name, &std::pair<std::string_view, double>::first);
        all.push_back(found == factors.end() ? 1 : found->second);
    }
    return all;
}

/// 1 for the same fitness, and less by a factor of e for each `share` that they differ by.
double likeness(const Individual& a, const Individual& b, double share) {
    if (a.fitness == b.fitness) return 1;
    return math::exp(-std::min(std::abs(*a.fitness - *b.fitness) / (share * std::abs(*b.fitness)), 100.0));
}

}  // namespace

std::vector<Recipe> Adaptive::ask(Rng rng) const {
    if (ladder_.empty()) return plan_founders(rng);
    const std::vector<double> factors = emphasis(growth_factor);
    const auto rivals = std::make_shared<const Rivals>(list_rivals());
    std::vector<Recipe> batch;
    for (const std::size_t rung : allot_children()) {
        Recipe recipe{.parent = ladder_[rung].holder, .emphasis = factors, .rivals = rivals, .step = step_factor};
        if (rng.chance(settings_.crossover)) recipe.mate = ladder_[rng.below(std::min(ladder_.size(), mates))].holder;
        const double mean = further_mutations * math::exp(mutations_spread * rng.normal());
        recipe.mutations = (recipe.mate ? 0 : 1) + rng.poisson(mean);
        batch.push_back(std::move(recipe));
    }
    return batch;
}

Rivals Adaptive::list_rivals() const {
    Rivals rivals;
    for (const Rung& rung : ladder_) rivals.holders.push_back({rung.holder.features, rung.holder.splits});
    if (ladder_.size() == ladder_size) rivals.entry = ladder_.back().holder.splits;
    return rivals;
}

std::vector<Recipe> Adaptive::plan_founders(Rng& rng) const {
    const std::vector<double> factors = emphasis(founders_growth_factor);
    std::vector<Recipe> batch = found_population(starts_, std::max<std::size_t>(founders, settings_.batch), rng);
    for (Recipe& recipe : batch) {
        recipe.emphasis = factors;
        recipe.step = step_factor;
    }
    return batch;
}

std::vector<std::size_t> Adaptive::allot_children() const {
    using Claim = std::pair<double, std::size_t>;
    const auto price = [](std::size_t rung) { return math::pow(static_cast<double>(rung + 1), steepness); };
    std::priority_queue<Claim, std::vector<Claim>, std::greater<>> claims;
    for (std::size_t rung = 0; rung < ladder_.size(); ++rung)
        claims.emplace(price(rung) * (ladder_[rung].failures + benefit_of_doubt), rung);

    std::vector<std::size_t> rungs;
    while (!claims.empty() && std::ssize(rungs) < settings_.batch) {
        const auto [cost, rung] = claims.top();
        claims.pop();
        claims.emplace(cost + price(rung), rung);
        rungs.push_back(rung);
    }
    return rungs;
}

void Adaptive::tell(std::span<const Individual> children, Rng /*rng*/) {
    const std::vector<std::size_t> rungs = allot_children();
    for (const std::size_t rung : rungs) ++ladder_[rung].failures;
    std::vector<Rung> parents;
    parents.reserve(rungs.size());
    for (const std::size_t rung : rungs) parents.push_back(ladder_[rung]);
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (children[i].fitness) receive(children[i], i < parents.size() ? &parents[i] : nullptr);
    }
    age_ += static_cast<double>(children.size());
    start_afresh_if_stuck();
}

void Adaptive::start_afresh_if_stuck() {
    if (ladder_.empty()) return;
    const double best = *ladder_.front().holder.fitness;
    if (milestone_age_ == 0 || best > milestone_ + real_gain * std::abs(milestone_)) {
        milestone_ = best;
        milestone_age_ = age_;
    }
    const bool is_behind = earlier_best_ && best < *earlier_best_ - far_behind * std::abs(*earlier_best_);
    if (age_ <= least_age || (age_ <= 2 * milestone_age_ && !is_behind)) return;
    earlier_best_ = std::max(earlier_best_.value_or(best), best);
    ladder_.clear();
    age_ = milestone_age_ = 0;
}

void Adaptive::receive(const Individual& child, const Rung* parent) {
    Rung rung{child};
    const auto held = std::ranges::find_if(
        ladder_, [&](const Rung& other) { return is_same_build(other.holder.features, child.features); });
    if (held != ladder_.end()) {
        // An equal takes over, so that changes which do nothing yet can add up to one that does.
        if (child.fitness < held->holder.fitness) return;
        rung.failures = held->failures * likeness(child, held->holder, forgiving_gain);
        ladder_.erase(held);
    } else if (parent != nullptr) {
        rung.failures = parent->failures * likeness(child, parent->holder, telling_change) / 2;
    }
    ladder_.insert(std::ranges::upper_bound(ladder_, child, is_fitter, &Rung::holder), std::move(rung));
    if (ladder_.size() > ladder_size) ladder_.pop_back();
}

SearchMemory Adaptive::memory() const {
    SearchMemory memory{
        .numbers = {age_, milestone_, milestone_age_, earlier_best_ ? 1.0 : 0.0, earlier_best_.value_or(0)}};
    for (const auto& [holder, failures] : ladder_) {
        memory.members.push_back(holder);
        memory.numbers.push_back(failures);
    }
    return memory;
}

bool Adaptive::restore(SearchMemory memory) {
    constexpr std::size_t first_failures = 5;
    if (memory.numbers.size() != first_failures + memory.members.size()) return false;
    age_ = memory.numbers[0];
    milestone_ = memory.numbers[1];
    milestone_age_ = memory.numbers[2];
    earlier_best_ = memory.numbers[3] != 0 ? std::optional{memory.numbers[4]} : std::nullopt;
    ladder_.clear();
    for (std::size_t i = 0; i < memory.members.size(); ++i)
        ladder_.push_back({std::move(memory.members[i]), memory.numbers[first_failures + i]});
    return std::ranges::all_of(ladder_, [](const Rung& rung) { return rung.holder.fitness.has_value(); });
}

}  // namespace phasmid
