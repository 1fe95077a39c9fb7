// The opponents of a contest are part of the settings, so whatever stores those can replay it.
#pragma once

#include <span>

#include "engine/settings/settings.h"

namespace phasmid {

inline constexpr std::size_t most_opponents = 1000;
/// The champion of a coevolution is chosen and tested against this many.
inline constexpr int final_opponents = 8;

/// The text that grows the same creature by the default rules of f1 as this valid one does by `rules`.
[[nodiscard]] std::string as_opponent(const std::string& genotype, const F1Rules& rules);

/// It is left out if it has no body.
void add_opponent(ContestSettings& contest, const std::string& genotype, const F1Rules& rules);

[[nodiscard]] Status check_opponents(std::span<const std::string> genotypes);

/// At any heading. An opponent that does not would spoil its bouts, and so leave nobody with a fitness.
[[nodiscard]] bool fits_the_fence(const Model& opponent, const Settings& settings);

/// Before a search: each must fit, and they must leave room for those of the hall of fame.
[[nodiscard]] Status check_given_opponents(const Settings& settings);

/// Whether a search under these settings draws its opponents from its own champions.
[[nodiscard]] inline bool coevolves(const Settings& settings) {
    return settings.simulation.contest.is_on() && settings.coevolution.populations > 0;
}

[[nodiscard]] inline bool has_two_populations(const Settings& settings) {
    return coevolves(settings) && settings.coevolution.populations == 2;
}

}  // namespace phasmid
