#include "engine/search/nsga2.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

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

}  // namespace

bool dominates(const Individual& a, const Individual& b) {
    return a.objectives != b.objectives && std::ranges::equal(a.objectives, b.objectives, std::greater_equal{});
}

void Nsga2::tell(std::span<const Individual> children, Rng /*rng*/) {
    add_members(children);
    std::vector<Individual>& members = population();
    std::ranges::sort(members, is_fitter);
    std::set<std::vector<double>> seen;
    std::vector<Individual> distinct;
    std::vector<Individual> repeats;
    for (Individual& one : members) (seen.insert(one.objectives).second ? distinct : repeats).push_back(std::move(one));

    members.clear();
    for (Front& front : sort_into_fronts(std::move(distinct))) {
        for (const std::size_t i : order_by_room(front)) members.push_back(std::move(front[i]));
    }
    std::ranges::move(repeats, std::back_inserter(members));
    members.resize(std::min<std::size_t>(members.size(), settings().population));
}

bool Nsga2::restore(SearchMemory memory) {
    return PopulationSearch::restore(std::move(memory)) &&
           std::ranges::all_of(population(), [&](const Individual& member) {
               return member.objectives.size() == population().front().objectives.size();
           });
}

}  // namespace phasmid
