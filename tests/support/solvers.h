#pragma once

#include <gtest/gtest.h>

#include "engine/trial/trial.h"
#include "tests/support/models.h"

namespace phasmid::test {

/// For tests that both solvers must pass, in the real simulation.
class BothSolvers : public testing::TestWithParam<Solver> {
protected:
    static SimulationSettings world(std::initializer_list<std::string> assignments) {
        SimulationSettings settings = settings_with(assignments).simulation;
        settings.physics.solver = GetParam();
        return settings;
    }

    /// Not yet settled.
    static Simulation born(std::string_view genotype, std::initializer_list<std::string> assignments = {}) {
        return {grow(genotype), world(assignments), 1, Detail::all_neurons};
    }

    static TrialResult measure(std::string_view genotype, std::initializer_list<std::string> assignments = {}) {
        return run_trial(grow(genotype), world(assignments), 1);
    }

    static void advance(Simulation& simulation, double seconds) {
        for (int i = 0; i < to_steps(seconds); ++i) simulation.step();
    }
};

#define WITH_BOTH_SOLVERS(Suite)                                                            \
    INSTANTIATE_TEST_SUITE_P(Solvers, Suite, testing::Values(Solver::block, Solver::stock), \
                             [](const auto& test) { return test.param == Solver::block ? "block" : "stock"; })

}  // namespace phasmid::test
