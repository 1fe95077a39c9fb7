#include "tests/support/lives.h"

namespace phasmid::test {

Inspection inspect(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed) {
    Errands errands;
    const auto found = plan_inspection(model, worlds, seed, {}, errands);
    run_errands(std::move(errands));
    return found();
}

Marks run_lives(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed) {
    Marks marks;
    Errands errands;
    plan_lives({.model = &model, .worlds = worlds, .seed = seed, .done = [&](Marks all) { marks = std::move(all); }},
               errands);
    run_errands(std::move(errands));
    return marks;
}

}  // namespace phasmid::test
