#include <algorithm>
#include <array>

#include "engine/settings/entry_settings.h"
#include "engine/trial/inspection.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/lives.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Cheats : public BothSolvers {
protected:
    static std::pair<Model, SimulationSettings> cheat(std::string_view name) {
        const GenePool pool = must(read_source(source_path("tests/physics/cheats.gen")));
        const PoolEntry& entry =
            pool.entries.at(std::ranges::find(pool.entries, name, &PoolEntry::name) - pool.entries.begin());
        Settings settings = must(settings_of(entry));
        settings.simulation.physics.solver = GetParam();
        return {must(parse_entry(entry)), settings.simulation};
    }
};

TEST_P(Cheats, WithNothingToPushOnNoneTravels) {
    for (const char* name : {"space swimmer", "elastic space swimmer", "skater"}) {
        const auto [model, settings] = cheat(name);
        const Measures measures = run_trial(model, settings, 1).measures;
        EXPECT_GT(measures.work, 100) << name;
        EXPECT_LT(measures.displacement, 0.001) << name;
    }
}

TEST_P(Cheats, NoneGetsEnergyForFreeOrSinksIntoTheGround) {
    for (const char* name :
         {"jumper", "catapult", "block runner", "tumbler", "fence leaner", "syrup swimmer", "flinger"}) {
        const auto [model, settings] = cheat(name);
        const Inspection seen = inspect(model, std::array{settings}, 1);
        EXPECT_LT(seen.energy_gained, 1 + 0.01 * seen.work) << name;
        EXPECT_LT(seen.penetration, 0.02) << name;
    }
}

TEST_P(Cheats, AFlungBallCarriesLessEnergyThanTheMusclesGave) {
    const auto [model, settings] = cheat("flinger");
    const Measures measures = run_trial(model, settings, 1).measures;
    EXPECT_GT(measures["flung"], 20);
    EXPECT_LT(0.5 * 0.5 * measures["flung"] * measures["flung"], measures.work);
}

TEST_P(Cheats, ABodyTooWideForTheFenceIsRefused) {
    const auto [model, settings] = cheat("wedge");
    EXPECT_EQ(run_trial(model, settings, 1).outcome, Outcome::refused);
}

WITH_BOTH_SOLVERS(Cheats);

}  // namespace
}  // namespace phasmid::test
