#include "engine/trial/trial.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace phasmid {
namespace {

constexpr auto outcome_names =
    std::to_array<std::string_view>({"ok", "unstable", "bodiless", "refused", "cut", "starved"});

/// With `trial.until_death`, a life ends at this multiple of `trial.duration` at the latest.
constexpr int longest_overtime = 20;

bool is_clear(const Simulation& simulation) {
    const Body& body = simulation.creature().body();
    for (int part = 0; part < body.part_count(); ++part) {
        if (simulation.world().terrain().clearance(body.position(part)) < -contact_height) return false;
    }
    return true;
}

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

Trial::Trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail, int repeat,
             std::stop_token stop)
    : simulation_(model, settings, seed, detail, repeat),
      stop_(std::move(stop)),
      size_(with_sizes({}, model)),
      most_steps_(to_steps(settings.trial.duration) * (settings.trial.until_death ? longest_overtime : 1)),
      fits_(is_clear(simulation_)),
      is_refused_(!fits_ || (settings.trial.strict && has_faulty_neuron(model))) {
    if (!is_refused_) simulation_.settle(stop_);
    is_stable_ = simulation_.is_stable();
    const Body& body = simulation_.creature().body();
    start_ = body.centre_of_mass() + body.laps();
    path_.add(centre());
    observer_.emplace(simulation_, centre());
}

bool Trial::is_over() const {
    return is_refused_ || !is_stable_ || simulation_.has_starved() || steps_ >= most_steps_ || stop_.stop_requested();
}

Vec3 Trial::centre() const {
    const Body& body = simulation_.creature().body();
    return body.mean_position() + body.laps();
}

void Trial::step() {
    simulation_.step();
    is_stable_ = simulation_.is_stable();
    if (!simulation_.creature().body().touches_ground()) ++airborne_steps_;
    if (++steps_ % simulation_.settings().trial.sample_steps == 0) path_.add(centre());
    if (is_stable_ && steps_ % Observer::steps_between_looks == 0) observer_->look(simulation_, centre());
}

TrialResult Trial::result() const {
    TrialResult result{.measures = size_, .physics_steps = simulation_.physics_steps()};
    Measures& measures = result.measures;
    measures.lifespan = steps_;
    if (!is_stable_) result.outcome = Outcome::unstable;
    if (is_refused_) result.outcome = Outcome::refused;
    if (size_.parts == 0) result.outcome = Outcome::bodiless;
    if (result.outcome != Outcome::ok) return result;

    const Creature& creature = simulation_.creature();
    const TrialSettings& trial = simulation_.settings().trial;
    Path path = path_;
    if (steps_ % trial.sample_steps != 0) path.add(centre());
    const Vec3 moved = creature.body().centre_of_mass() + creature.body().laps() - start_;
    const double steps = std::max(steps_, 1);

    measures.displacement = std::sqrt(moved.x * moved.x + moved.y * moved.y);
    measures.speed =
        measures.displacement / (steps_ > to_steps(trial.duration) ? steps * step_seconds : trial.duration);
    measures.airborne = airborne_steps_ / steps;
    measures.vertpos = path.height_sum / path.samples;
    measures.distance = path.length;
    measures.velocity = path.length / steps;
    measures.vertvel = path.climb / steps;
    measures.energy = creature.energy();
    measures.eaten = creature.vitals().eaten;
    measures.poison_eaten = creature.vitals().poison_eaten;
    measures.work = creature.work();
    measures.spent = simulation_.spent();
    if (simulation_.has_starved() && steps_ < to_steps(trial.duration)) {
        result.outcome = Outcome::starved;
        measures.starved = 1;
    }
    observer_->report(measures);
    return result;
}

bool has_faulty_neuron(const Model& model) {
    const std::vector<Neuron>& neurons = model.brain.neurons;
    return std::ranges::any_of(neurons, [](const Neuron& n) { return n.type != nullptr && !can_run(n); }) ||
           std::ranges::count_if(neurons, [](const Neuron& n) { return n.is(Role::muscle); }) >
               std::ssize(acting_muscles(model));
}

TrialResult run_trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed, int repeat,
                      const std::stop_token& stop) {
    Trial trial{model, settings, seed, Detail::working_neurons, repeat, stop};
    while (!trial.is_over()) trial.step();
    return trial.result();
}

}  // namespace phasmid
