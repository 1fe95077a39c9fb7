#include "engine/search/search.h"

#include "engine/search/genetic_algorithm.h"

namespace phasmid {

std::unique_ptr<Search> make_search(const SearchSettings& settings, std::vector<std::string> starts) {
    return std::make_unique<GeneticAlgorithm>(settings, std::move(starts));
}

}  // namespace phasmid
