#include "engine/sim/simulation.h"

#include <algorithm>
#include <cmath>

#include "engine/sim/perception.h"
#include "engine/sim/spawn.h"

namespace phasmid {
namespace {

enum LifeStream : std::uint64_t {
    food_stream = 1,
    brain_stream,
    birth_stream,
    jolt_stream,
    repeat_stream,
    drill_stream,
    psyche_stream
};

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
      drill_(settings.drill, Rng{seed}.fork(drill_stream), repeat),
      creature_(model, give_body(world_, model, settings, disturbance_, rng_.fork(birth_stream)), settings,
                rng_.fork(brain_stream), detail,
                Psyche{model, Sex::female, settings.brain.mind_learns, rng_.fork(psyche_stream)}) {}

void Simulation::settle(const std::stop_token& stop) {
    const TrialSettings& trial = settings_.trial;
    const Body& body = creature_.body();
    const int period = std::max(1, to_steps(trial.still_time));
    std::vector<Vec3> before(body.part_count());
    for (int step = 0; step < to_steps(trial.settle) && is_stable() && !stop.stop_requested(); ++step, ++steps_) {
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
    if (!creature_.psyche().is_empty() && waking_steps_ % steps_per_tick == 0) take_stock();
    if (drill_.is_on()) creature_.psyche().dictate(drill_.advance());
    creature_.respond({world_, settings_, food_.balls(), {}});
    world_.step();
    ++steps_;
    ++waking_steps_;
    graze();
    const Upkeep upkeep = creature_.spend_energy(settings_.energy, 1);
    if (!can_starve()) unpaid_ += upkeep.unpaid;
}

void Simulation::take_stock() {
    if (creature_.body().part_count() == 0 || !is_stable()) return;
    const Vec3 centre = creature_.body().centre_of_mass();
    std::vector<Percept> things;
    add_landmarks(things, world_, centre, settings_);
    for (const Ball& ball : food_.balls()) {
        const Percept percept = percept_of(ball, centre, settings_.food);
        if (ball.energy > 0 && percept.distance < settings_.receptors.sight_range) things.push_back(percept);
    }
    std::ranges::sort(things, {}, &Percept::id);
    creature_.psyche().tick(outlook_of(creature_, things, world_, settings_));
}

void Simulation::graze() {
    const Psyche& psyche = creature_.psyche();
    if (!psyche.is_empty() && waking_steps_ % steps_per_tick != 0) return;
    for (Ball& ball : food_.balls()) {
        if (psyche.is_empty()) creature_.bite(ball, settings_.food.radius, 1, settings_.food);
        if (psyche.wants(Act::eat, ball.id)) take_bite(creature_, ball, settings_.food);
    }
    food_.regrow();
}

}  // namespace phasmid
