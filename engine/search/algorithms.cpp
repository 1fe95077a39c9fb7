#include "engine/search/algorithms.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {

// Each is in the file of its search.
Algorithm adaptive_algorithm();
Algorithm genetic_algorithm();
Algorithm steady_state_algorithm();
Algorithm nsga2_algorithm();
Algorithm map_elites_algorithm();
Algorithm cma_algorithm();
Algorithm novelty_algorithm();

std::span<const Algorithm> algorithm_table() {
    static const std::array table{
        adaptive_algorithm(),   genetic_algorithm(), steady_state_algorithm(), nsga2_algorithm(),
        map_elites_algorithm(), cma_algorithm(),     novelty_algorithm(),
    };
    return table;
}

bool Algorithm::reads(std::string_view key) const {
    return std::ranges::count(keys, key) > 0;
}

std::vector<std::string> algorithm_names(const std::function<bool(const Algorithm&)>& test) {
    std::vector<std::string> names;
    for (const Algorithm& algorithm : algorithm_table()) {
        if (test(algorithm)) names.emplace_back(algorithm.name);
    }
    return names;
}

const Algorithm& algorithm_of(const SearchSettings& settings) {
    const std::span<const Algorithm> table = algorithm_table();
    const auto found = std::ranges::find(table, settings.algorithm, &Algorithm::name);
    assert(found != table.end());
    return *found;
}

Status check_search(const SearchSettings& settings, std::size_t formulas) {
    const Algorithm& algorithm = algorithm_of(settings);
    if (formulas <= 1 || algorithm.weighs_several()) return algorithm.check(settings);
    const std::vector<std::string> able = algorithm_names(&Algorithm::weighs_several);
    return fail(
        fmt::format("`fitness.maximize` lists several formulas, and only `{}` can weigh more than one",
                    join(able, "` or `")),
        fmt::format(R"(set `search.algorithm` to "{}", or combine them, as in "speed - 0.01 * parts")", able.front()));
}

std::unique_ptr<Search> make_search(const SearchSettings& settings, std::vector<std::string> starts,
                                    const VariationSettings& variation) {
    return algorithm_of(settings).make(settings, std::move(starts), variation);
}

}  // namespace phasmid
