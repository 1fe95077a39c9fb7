#include "engine/search/adaptive.h"

#include <algorithm>
#include <cmath>

#include "engine/search/population_search.h"
#include "genotype/variation/operators.h"

namespace phasmid {
namespace {

// A race, in children.
constexpr double entrants = 4;
constexpr double first_drop = 5000;
constexpr double between_drops = 2500;
constexpr double longest_stall = 8000;

constexpr double founders = 48;
constexpr double founder_mutations = 4;
constexpr double further_mutations = 2.5;
constexpr double step_factor = 1.75;

std::vector<double> emphasis(double growth) {
    std::vector<double> factors;
    for (const MutationOperator& mutation : mutation_operators()) {
        const std::string_view name = mutation.name;
        const bool grows = name.starts_with("add_") && name != "add_synapse" && name != "add_receptor";
        factors.push_back(name == "shape"                  ? 3
                          : name == "material"             ? 3.7
                          : name == "parameter"            ? 1.6
                          : grows || name == "mirror_limb" ? growth
                                                           : 1);
    }
    return factors;
}

/// An island with no member yet is behind all others.
bool is_ahead(const Island& a, const Island& b) {
    return !a.members.empty() && (b.members.empty() || is_fitter(a.members.front(), b.members.front()));
}

}  // namespace

Adaptive::Adaptive(SearchSettings settings, std::vector<std::string> starts)
    : settings_(std::move(settings)), starts_(std::move(starts)), islands_(entrants) {}

std::vector<Recipe> Adaptive::ask(Rng rng) const {
    std::vector<Recipe> batch;
    for (int i = 0; i < settings_.batch; ++i) {
        const Island& island = islands_[island_of(i)];
        const bool is_young = island.members.empty() || island.age < founders || race_age_ + i < std::ssize(starts_);
        batch.push_back(is_young ? plan_founder(i, rng) : plan_child(island, rng));
    }
    return batch;
}

Recipe Adaptive::plan_founder(std::size_t child, Rng& rng) const {
    if (const std::size_t turn = race_age_ + child; turn < starts_.size())
        return {.parent = {.genotype = starts_[turn]}};
    Recipe recipe{.parent = {.genotype = rng.pick(starts_)}, .emphasis = emphasis(3), .step = step_factor};
    recipe.mutations = 1 + rng.poisson(founder_mutations);
    return recipe;
}

Recipe Adaptive::plan_child(const Island& island, Rng& rng) const {
    Recipe recipe{
        .parent = island.pick_parent(rng), .emphasis = emphasis(1), .pace = island.pace(), .step = step_factor};
    if (rng.chance(settings_.crossover)) recipe.mate = island.pick_parent(rng);
    recipe.mutations = (recipe.mate ? 0 : 1) + rng.poisson(further_mutations);
    return recipe;
}

void Adaptive::tell(std::span<const Individual> children, Rng /*rng*/) {
    for (std::size_t i = 0; i < children.size(); ++i) islands_[island_of(i)].receive(children[i]);
    race_age_ += std::ssize(children);
    drop_stragglers();
    if (islands_.size() == 1 && islands_.front().stall > longest_stall) begin_race();
}

void Adaptive::drop_stragglers() {
    const std::int64_t drops = race_age_ < first_drop ? 0 : 1 + (race_age_ - first_drop) / between_drops;
    const auto staying = static_cast<std::size_t>(std::max<std::int64_t>(1, entrants - drops));
    if (islands_.size() <= staying) return;
    std::ranges::stable_sort(islands_, is_ahead);
    islands_.resize(staying);
}

void Adaptive::begin_race() {
    const std::vector<Individual>& winners = islands_.front().members;
    if (!winners.empty() && (!champion_ || is_fitter(winners.front(), *champion_))) champion_ = winners.front();
    islands_.assign(entrants, {});
    race_age_ = 0;
}

SearchMemory Adaptive::memory() const {
    SearchMemory memory{.numbers = {static_cast<double>(race_age_)}};
    for (const Island& island : islands_) {
        memory.members.insert(memory.members.end(), island.members.begin(), island.members.end());
        memory.numbers.insert(memory.numbers.end(),
                              {static_cast<double>(island.members.size()), static_cast<double>(island.age),
                               static_cast<double>(island.stall), island.mark});
    }
    if (champion_) memory.members.push_back(*champion_);
    return memory;
}

bool Adaptive::restore(SearchMemory memory) {
    constexpr std::size_t per_island = 4;
    const auto count = [](double number) { return static_cast<std::int64_t>(std::clamp(number, 0.0, 1e18)); };
    std::span<const double> numbers = memory.numbers;
    std::span<const Individual> members = memory.members;
    if (numbers.size() < per_island || numbers.size() % per_island != 1 ||
        !std::ranges::all_of(members, [](const Individual& member) { return member.fitness.has_value(); }))
        return false;

    race_age_ = count(numbers.front());
    islands_.clear();
    for (numbers = numbers.subspan(1); !numbers.empty(); numbers = numbers.subspan(per_island)) {
        const std::int64_t size = count(numbers[0]);
        if (size > std::ssize(members)) return false;
        islands_.push_back(
            {{members.begin(), members.begin() + size}, count(numbers[1]), count(numbers[2]), numbers[3]});
        members = members.subspan(size);
    }
    if (!members.empty()) champion_ = members.front();
    return members.size() <= 1;
}

}  // namespace phasmid
