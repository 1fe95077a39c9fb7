#include "engine/sim/simulation.h"

#include <algorithm>
#include <cmath>

#include "engine/sim/delivery.h"

namespace phasmid {
namespace {

enum LifeStream : std::uint64_t { food_stream = 1, brain_stream, birth_stream, jolt_stream, repeat_stream };

/// As it wakes, a disturbed creature's links get up to this many rad/s for each radian of the disturbance.
constexpr double nudge_rate = 4;

SimulationSettings for_repeat(SimulationSettings settings, int repeat) {
    const std::vector<int>& further = settings.trial.further_substeps;
    if (const std::size_t turn = repeat % (further.size() + 1); turn > 0) settings.physics.substeps = further[turn - 1];
    return settings;
}

}  // namespace

Simulation::Simulation(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail,
                       int repeat)
    : settings_(for_repeat(settings, repeat)),
      rng_(repeat == 0 ? Rng{seed} : Rng{seed}.fork(repeat_stream).fork(repeat)),
      disturbance_(repeat == 0 ? 0 : settings.trial.disturbance),
      world_(settings_.world, settings_.physics),
      food_(settings.food, world_.terrain(), rng_.fork(food_stream)),
      creature_(model, give_body(world_, model, settings, disturbance_, rng_.fork(birth_stream)), settings,
                rng_.fork(brain_stream), detail) {}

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
    // Settling would otherwise erase most of a disturbed birth.
    if (Rng rng = rng_.fork(jolt_stream); disturbance_ > 0) creature_.body().jolt(0, nudge_rate * disturbance_, rng);
}

void Simulation::step() {
    creature_.sense({world_, food_, settings_.receptors});
    for (thoughts_due_ += settings_.brain.speed; thoughts_due_ >= 1; --thoughts_due_) creature_.think();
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
