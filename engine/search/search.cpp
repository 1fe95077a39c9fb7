#include "engine/search/search.h"

#include "engine/search/adaptive.h"
#include "engine/search/genetic_algorithm.h"
#include "engine/search/map_elites.h"
#include "engine/search/nsga2.h"
#include "engine/search/steady_state.h"

namespace phasmid {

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
