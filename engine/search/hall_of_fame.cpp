#include "engine/search/hall_of_fame.h"

#include <algorithm>
#include <utility>

namespace phasmid {

void HallOfFame::admit(const Individual& champion, const Round& round) {
    std::vector<Individual>& hall = halls_[Round::index_of(round.population)];
    if (std::exchange(last_round_, round.turn()) != round.turn()) hall.emplace_back();
    hall.back() = champion;
}

std::shared_ptr<const std::vector<Individual>> HallOfFame::draw(
    int population, int count, Rng rng, const std::function<bool(const Individual&)>& can_play) const {
    const std::span<const Individual> hall = of(population == 1 ? 2 : 1);
    std::vector<Individual> drawn;
    const auto add = [&](const Individual& one) {
        if (std::ranges::count(drawn, one.genotype, &Individual::genotype) == 0 && (!can_play || can_play(one)))
            drawn.push_back({one.id, one.genotype});
    };
    if (hall.empty()) return nullptr;
    add(hall.back());
    const std::size_t earlier = hall.size() - 1;
    const std::size_t ages = std::min<std::size_t>(count - 1, earlier);
    for (std::size_t age = ages; age > 0; --age) {
        const std::size_t first = earlier * (age - 1) / ages;
        add(hall[first + rng.below(earlier * age / ages - first)]);
    }
    if (drawn.empty()) return nullptr;
    return std::make_shared<const std::vector<Individual>>(std::move(drawn));
}

}  // namespace phasmid
