#include "engine/run/populations.h"

#include <utility>

#include "engine/search/algorithms.h"
#include "engine/settings/opponents.h"
#include "engine/settings/stages.h"

namespace phasmid {
namespace {

constexpr std::size_t head = 2;  ///< Of the numbers of two.

/// Takes the items from `count` on out of the list.
template <class Item>
std::vector<Item> split_off(std::vector<Item>& items, std::size_t count) {
    std::vector<Item> rest{items.begin() + static_cast<std::ptrdiff_t>(count), items.end()};
    items.resize(count);
    return rest;
}

}  // namespace

Populations::Populations(const Settings& settings, std::int64_t stage)
    : settings_(&settings), stage_(stage), searches_(has_two_populations(settings) ? 2 : 1) {
    for (int population = 1; population <= std::ssize(searches_); ++population) start_afresh(population);
}

void Populations::start_afresh(int population) {
    Settings own = in_stage(*settings_, stage_);
    if (own.variation.frozen != Frozen::none) own.search.crossover = 0;
    if (population == 2 && !own.coevolution.second_start.empty()) own.start = own.coevolution.second_start;
    searches_[Round::index_of(population)] = make_search(own.search, own.start, own.variation);
}

bool Populations::enter_stage(std::int64_t stage) {
    if (std::exchange(stage_, stage) == stage) return true;
    for (int population = 1; population <= std::ssize(searches_); ++population) {
        const SearchMemory memory = (*this)[population].memory();
        start_afresh(population);
        if (!memory.members.empty() && !(*this)[population].restore(memory)) return false;
    }
    return true;
}

SearchMemory Populations::memory() const {
    SearchMemory all = searches_.front()->memory();
    if (searches_.size() == 1) return all;
    const SearchMemory second = searches_.back()->memory();
    all.numbers.insert(all.numbers.begin(),
                       {static_cast<double>(all.members.size()), static_cast<double>(all.numbers.size())});
    all.members.insert(all.members.end(), second.members.begin(), second.members.end());
    all.numbers.insert(all.numbers.end(), second.numbers.begin(), second.numbers.end());
    return all;
}

bool Populations::restore(SearchMemory memory) {
    if (searches_.size() == 1) return searches_.front()->restore(std::move(memory));
    if (memory.numbers.size() < head) return false;
    SearchMemory first{std::move(memory.members), split_off(memory.numbers, head)};
    const auto fits = [](double count, const auto& items) {
        return count >= 0 && count <= static_cast<double>(items.size());
    };
    if (!fits(memory.numbers[0], first.members) || !fits(memory.numbers[1], first.numbers)) return false;
    SearchMemory second{split_off(first.members, static_cast<std::size_t>(memory.numbers[0])),
                        split_off(first.numbers, static_cast<std::size_t>(memory.numbers[1]))};
    return searches_.front()->restore(std::move(first)) && searches_.back()->restore(std::move(second));
}

}  // namespace phasmid
