#include "engine/sim/simulation.h"

#include <algorithm>
#include <cmath>

namespace phasmid {
namespace {

enum LifeStream : std::uint64_t { food_stream = 1, brain_stream = 2 };

}  // namespace

Simulation::Simulation(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail)
    : settings_(settings),
      world_(settings.world, settings.physics),
      food_(settings.food, Rng{seed}.fork(food_stream)),
      creature_(model, world_.add_body(model), settings, Rng{seed}.fork(brain_stream), detail) {}

void Simulation::settle() {
    const TrialSettings& trial = settings_.trial;
    const Body& body = creature_.body();
    const int period = std::max(1, to_steps(trial.still_time));
    std::vector<Vec3> before(body.part_count());
    for (int step = 0; step < to_steps(trial.settle) && is_stable(); ++step, ++steps_) {
        if (step % period == 0) {
            // Every part must be still: the centre alone hardly moves while a body rocks or starts to topple.
            bool is_still = step > 0;
            for (int part = 0; part < body.part_count(); ++part) {
                is_still = is_still && glm::distance(before[part], body.position(part)) < trial.still_distance;
                before[part] = body.position(part);
            }
            if (is_still) break;
        }
        world_.step(trial.settle_drag);
    }
    creature_.rest();
}

void Simulation::step() {
    creature_.sense({world_, food_, settings_.receptors});
    creature_.think();
    creature_.act();
    world_.step();
    creature_.feed(food_);
    creature_.spend_energy(settings_.energy);
    ++steps_;
}

bool Simulation::is_stable() const {
    const Vec3 centre = creature_.body().mean_position();
    return std::isfinite(centre.x + centre.y + centre.z) && creature_.body().widest_gap() <= settings_.physics.tear_gap;
}

}  // namespace phasmid
