#include "engine/sim/trial.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace phasmid {
namespace {

constexpr auto outcome_names = std::to_array<std::string_view>({"ok", "unstable", "bodiless"});

}  // namespace

std::string_view name_of(Outcome outcome) {
    return outcome_names[static_cast<int>(outcome)];
}

std::optional<Outcome> outcome_named(std::string_view name) {
    const auto index = std::ranges::find(outcome_names, name) - outcome_names.begin();
    return index < std::ssize(outcome_names) ? std::optional{static_cast<Outcome>(index)} : std::nullopt;
}

void Trial::Path::add(const Vec3& point) {
    if (samples++ > 0) {
        length += glm::distance(last, point);
        climb += std::abs(point.z - last.z);
    }
    height_sum += point.z;
    last = point;
}

Trial::Trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail)
    : simulation_(model, settings, seed, detail),
      size_{.parts = static_cast<double>(model.parts.size()),
            .joints = static_cast<double>(model.joints.size()),
            .neurons = static_cast<double>(model.brain.neurons.size()),
            .connections = static_cast<double>(model.brain.connections.size())} {
    simulation_.settle();
    is_stable_ = simulation_.is_stable();
    start_ = simulation_.creature().body().centre_of_mass();
    path_.add(simulation_.creature().body().mean_position());
}

bool Trial::is_over() const {
    return !is_stable_ || !simulation_.creature().is_alive() ||
           steps_ >= to_steps(simulation_.settings().trial.duration);
}

void Trial::step() {
    simulation_.step();
    is_stable_ = simulation_.is_stable();
    const Body& body = simulation_.creature().body();
    if (!body.touches_ground()) ++airborne_steps_;
    if (++steps_ % simulation_.settings().trial.sample_steps == 0) path_.add(body.mean_position());
}

TrialResult Trial::result() const {
    TrialResult result{.measures = size_, .physics_steps = simulation_.physics_steps()};
    Measures& measures = result.measures;
    measures.lifespan = steps_;
    if (!is_stable_) result.outcome = Outcome::unstable;
    if (size_.parts == 0) result.outcome = Outcome::bodiless;
    if (result.outcome != Outcome::ok) return result;

    const Creature& creature = simulation_.creature();
    const TrialSettings& trial = simulation_.settings().trial;
    Path path = path_;
    if (steps_ % trial.sample_steps != 0) path.add(creature.body().mean_position());
    const Vec3 moved = creature.body().centre_of_mass() - start_;
    const double steps = std::max(steps_, 1);

    measures.displacement = std::sqrt(moved.x * moved.x + moved.y * moved.y);
    measures.speed = measures.displacement / trial.duration;
    measures.airborne = airborne_steps_ / steps;
    measures.vertpos = path.height_sum / path.samples;
    measures.distance = path.length;
    measures.velocity = path.length / steps;
    measures.vertvel = path.climb / steps;
    measures.energy = creature.energy();
    measures.eaten = creature.eaten();
    measures.work = creature.work();
    return result;
}

TrialResult run_trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed) {
    Trial trial{model, settings, seed, Detail::working_neurons};
    while (!trial.is_over()) trial.step();
    return trial.result();
}

}  // namespace phasmid
