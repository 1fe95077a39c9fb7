#include "cli/world_line.h"

#include "base/format.h"
#include "base/text.h"

namespace phasmid {

void WorldLine::show(const Ecosystem& ecosystem) {
    const Census census = take_census(ecosystem);
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    line_.show(fmt::format("{}  gen {:.1f}  {} alive in {} species  {} hunters  {} food  {:.1f} times real time",
                           clock_time(census.time), census.generation, census.alive, census.species_count,
                           census.hunters, census.food, (census.time - first_time_) / seconds));
}

std::string describe_outcome(const Ecosystem& ecosystem) {
    const Census census = take_census(ecosystem);
    const std::string living =
        ecosystem.inhabitants.empty()
            ? "All are dead"
            : fmt::format("{} of {} species alive", counted(std::ssize(ecosystem.inhabitants), "creature"),
                          census.species_count);
    return fmt::format("{} after {} and {:.1f} generations. The energy ledger balances to {:.0e}.", living,
                       clock_time(census.time), generations_reached(ecosystem), census.energy_error);
}

}  // namespace phasmid
