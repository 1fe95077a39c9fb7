#pragma once

#include <gtest/gtest.h>

#include "engine/trial/trial.h"
#include "tests/support/models.h"

namespace phasmid::test {

/// For tests that both solvers must pass, in the real trial.
class BothSolvers : public testing::TestWithParam<Solver> {
protected:
    static SimulationSettings world(std::initializer_list<std::string> assignments) {
        SimulationSettings settings = settings_with(assignments).simulation;
        settings.physics.solver = GetParam();
        return settings;
    }

    /// Awake at once.
    static Trial born(std::string_view genotype, std::initializer_list<std::string> assignments = {}) {
        SimulationSettings settings = world(assignments);
        settings.trial.settle = 0;
        return {grow(genotype), settings, 1, Detail::all_neurons};
    }

    static Trial settled(std::string_view genotype, std::initializer_list<std::string> assignments = {}) {
        Trial trial{grow(genotype), world(assignments), 1, Detail::all_neurons};
        trial.settle();
        return trial;
    }

    static TrialResult measure(std::string_view genotype, std::initializer_list<std::string> assignments = {}) {
        return run_trial(grow(genotype), world(assignments), 1);
    }

    static void advance(Trial& trial, double seconds) {
        for (int i = 0; i < to_steps(seconds); ++i) trial.step();
    }
};

#define WITH_BOTH_SOLVERS(Suite)                                                            \
    INSTANTIATE_TEST_SUITE_P(Solvers, Suite, testing::Values(Solver::block, Solver::stock), \
                             [](const auto& test) { return test.param == Solver::block ? "block" : "stock"; })

}  // namespace phasmid::test
