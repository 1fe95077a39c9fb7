#include "engine/search/search.h"

#include "engine/search/adaptive.h"
#include "engine/search/genetic_algorithm.h"
#include "engine/search/map_elites.h"
#include "engine/search/nsga2.h"
#include "engine/search/steady_state.h"

namespace phasmid {

SearchNeeds needs_of(const SearchSettings& settings) {
    if (settings.algorithm == Algorithm::adaptive)
        return {.features = {Adaptive::build_features.begin(), Adaptive::build_features.end()}, .splits = true};
    if (settings.algorithm == Algorithm::map_elites) return {.features = settings.map.axes};
    return {.objectives = settings.algorithm == Algorithm::nsga2};
}

std::unique_ptr<Search> make_search(const SearchSettings& settings, std::vector<std::string> starts) {
    switch (settings.algorithm) {
        case Algorithm::ga:
            return std::make_unique<GeneticAlgorithm>(settings, std::move(starts));
        case Algorithm::steady:
            return std::make_unique<SteadyState>(settings, std::move(starts));
        case Algorithm::nsga2:
            return std::make_unique<Nsga2>(settings, std::move(starts));
        case Algorithm::map_elites:
            return std::make_unique<MapElites>(settings, std::move(starts));
        case Algorithm::adaptive:
            break;
    }
    return std::make_unique<Adaptive>(settings, std::move(starts));
}

}  // namespace phasmid
