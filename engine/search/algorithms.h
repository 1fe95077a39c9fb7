// The table of search algorithms. The settings, the run and the reports know each only by its row.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "engine/search/search.h"
#include "genotype/variation/settings.h"

namespace phasmid {

/// What a search has to show besides its champion: a Pareto front, or a map of elites.
enum class ArchiveKind { none, front, map };

/// What a search must be told of each child, besides its fitness.
struct SearchNeeds {
    std::vector<std::string> features;  ///< A formula over the measures for each.
    bool objectives = false;            ///< Only such a search takes several formulas.
    bool splits = false;                ///< Only such a search cuts trials short.
};

struct Algorithm {
    std::string_view name;  ///< In `search.algorithm`.
    /// The keys of `[search]` that it reads, of those that not all do; and "map" or "novelty" for that whole section.
    std::vector<std::string_view> keys;
    ArchiveKind archive = ArchiveKind::none;
    SearchNeeds (*needs)(const SearchSettings&) = [](const SearchSettings&) { return SearchNeeds{}; };
    /// Its own rules for the settings, beyond the range of each.
    Status (*check)(const SearchSettings&) = [](const SearchSettings&) { return Status{}; };
    std::unique_ptr<Search> (*make)(const SearchSettings&, std::vector<std::string> starts,
                                    const VariationSettings&) = nullptr;
    bool only_tunes = false;  ///< It needs a start with numbers, and changes no structure.

    [[nodiscard]] bool reads(std::string_view key) const;
    [[nodiscard]] bool weighs_several() const { return needs({}).objectives; }
};

/// An `Algorithm::make`.
template <class Kind>
std::unique_ptr<Search> construct_search(const SearchSettings& settings, std::vector<std::string> starts,
                                         const VariationSettings& variation) {
    if constexpr (std::is_constructible_v<Kind, SearchSettings, std::vector<std::string>>) {
        return std::make_unique<Kind>(settings, std::move(starts));
    } else {
        return std::make_unique<Kind>(settings, std::move(starts), variation);
    }
}

[[nodiscard]] std::span<const Algorithm> algorithm_table();

/// The names of those that pass the test, in the table's order.
[[nodiscard]] std::vector<std::string> algorithm_names(const std::function<bool(const Algorithm&)>& test);

/// The settings must name one of the table.
[[nodiscard]] const Algorithm& algorithm_of(const SearchSettings& settings);

/// Whether a run can start with these settings and this many fitness formulas.
[[nodiscard]] Status check_search(const SearchSettings& settings, std::size_t formulas);

[[nodiscard]] std::unique_ptr<Search> make_search(const SearchSettings& settings, std::vector<std::string> starts,
                                                  const VariationSettings& variation = {});

}  // namespace phasmid
