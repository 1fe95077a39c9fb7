// The best creature of every round of a coevolution (Rosin and Belew, 1997).
//
// One that only has to beat the latest champion may do so by forgetting how to beat earlier ones, and progress then
// goes in circles. So each round's opponents come from all ages.
#pragma once

#include <array>
#include <functional>

#include "engine/search/search.h"

namespace phasmid {

class HallOfFame {
public:
    /// For each that becomes the best of its round, in order of birth.
    void admit(const Individual& champion, const Round& round);

    /// Of `population`, oldest first.
    [[nodiscard]] std::span<const Individual> of(int population) const { return halls_[Round::index_of(population)]; }

    /// At most `count` for `population` to meet: the latest champion of its opponents, and a random one of each age.
    /// Those that cannot play are passed over. Null if there are none.
    [[nodiscard]] std::shared_ptr<const std::vector<Individual>> draw(
        int population, int count, Rng rng, const std::function<bool(const Individual&)>& can_play = {}) const;

private:
    std::array<std::vector<Individual>, 2> halls_;
    std::optional<Round> last_round_;
};

}  // namespace phasmid
