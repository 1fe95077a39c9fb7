#include "engine/search/nsga2.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include "engine/search/algorithms.h"
#include "engine/search/population_search.h"

namespace phasmid {
namespace {

using Front = std::vector<Individual>;

/// Best first.
std::vector<Front> sort_into_fronts(std::vector<Individual> all) {
    // In this order, none is dominated by a later one.
    std::ranges::sort(all, std::greater{}, &Individual::objectives);
    std::vector<Front> fronts;
    for (Individual& one : all) {
        const auto home = std::ranges::find_if(fronts, [&](const Front& front) {
            return std::ranges::none_of(front, [&](const Individual& other) { return dominates(other, one); });
        });
        (home == fronts.end() ? fronts.emplace_back() : *home).push_back(std::move(one));
    }
    return fronts;
}

/// Indices into the front, from the one with the most room to the one with the least.
std::vector<std::size_t> order_by_room(const Front& front) {
    std::vector<double> room(front.size());
    std::vector<std::size_t> order(front.size());
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t axis = 0; axis < front.front().objectives.size(); ++axis) {
        const auto value = [&](std::size_t i) { return front[i].objectives[axis]; };
        std::ranges::stable_sort(order, {}, value);
        const double extent = value(order.back()) - value(order.front());
        if (extent == 0) continue;
        room[order.front()] = room[order.back()] = std::numeric_limits<double>::infinity();
        for (std::size_t i = 1; i + 1 < order.size(); ++i)
            room[order[i]] += (value(order[i + 1]) - value(order[i - 1])) / extent;
    }
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return room[i]; });
    return order;
}

/// NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002), for several objectives. Parents and children compete together,
/// by Pareto front and then by how much room each has on its front. Sorting takes time with the square of the
/// population, and beyond three or four objectives almost everything is on the first front.
///
/// Unlike in the paper, one whose objectives equal another's goes last, as neutral mutations make many of those.
class Nsga2 final : public PopulationSearch {
public:
    using PopulationSearch::PopulationSearch;

    void tell(std::span<const Individual> children, Rng rng) override;
    [[nodiscard]] bool restore(SearchMemory memory) override;

private:
    [[nodiscard]] std::size_t batch_size() const override { return settings().population; }
    [[nodiscard]] const Individual& select(Rng& rng) const override { return hold_tournament(2, rng); }
};

void Nsga2::tell(std::span<const Individual> children, Rng /*rng*/) {
    add_members(children);
    std::vector<Individual>& members = population();
    std::ranges::sort(members, is_fitter);
    members = in_pareto_order(std::move(members));
    members.resize(std::min<std::size_t>(members.size(), settings().population));
}

bool Nsga2::restore(SearchMemory memory) {
    return PopulationSearch::restore(std::move(memory)) &&
           std::ranges::all_of(population(), [&](const Individual& member) {
               return member.objectives.size() == population().front().objectives.size();
           });
}

}  // namespace

std::vector<Individual> in_pareto_order(std::vector<Individual> all) {
    std::set<std::vector<double>> seen;
    std::vector<Individual> distinct;
    std::vector<Individual> repeats;
    for (Individual& one : all) (seen.insert(one.objectives).second ? distinct : repeats).push_back(std::move(one));

    all.clear();
    for (Front& front : sort_into_fronts(std::move(distinct))) {
        for (const std::size_t i : order_by_room(front)) all.push_back(std::move(front[i]));
    }
    std::ranges::move(repeats, std::back_inserter(all));
    return all;
}

bool dominates(const Individual& a, const Individual& b) {
    return a.objectives != b.objectives && std::ranges::equal(a.objectives, b.objectives, std::greater_equal{});
}

Algorithm nsga2_algorithm() {
    return {.name = "nsga2",
            .keys = {"population", "extra_mutations"},
            .archive = ArchiveKind::front,
            .needs = [](const SearchSettings&) { return SearchNeeds{.objectives = true}; },
            .make = construct_search<Nsga2>};
}

}  // namespace phasmid
