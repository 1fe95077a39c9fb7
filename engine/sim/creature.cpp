#include "engine/sim/creature.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"

namespace phasmid {
namespace {

bool is_silenced(const Neuron& neuron, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        return name == neuron.class_name || (name == "bibites" && neuron.type->family == Family::bibites);
    });
}

}  // namespace

Creature::Creature(const Model& model, Body body, const SimulationSettings& settings, Rng rng, Detail detail)
    : body_(body),
      brain_(circuit_of(model.brain, settings.brain.cap),
             {.dt = step_seconds,
              .initial_noise = settings.brain.initial_noise,
              .noise = settings.brain.noise,
              .working_only = detail == Detail::working_neurons},
             rng),
      sticks_(static_cast<double>(std::max<std::size_t>(model.joints.size(), 1))),
      birth_energy_(model.starting_energy * settings.energy.start * sticks_),
      energy_(birth_energy_) {
    for (int i = 0; i < std::ssize(model.brain.neurons); ++i) {
        const Neuron& neuron = model.brain.neurons[i];
        if (!brain_.is_running(i)) continue;
        if (neuron.is(Role::receptor)) receptors_.emplace_back(model, i);
        if (is_silenced(neuron, settings.brain.silence)) brain_.hold(i, 0.0);
    }
    for (const int i : acting_muscles(model)) {
        const Neuron& muscle = model.brain.neurons[i];
        nerves_.push_back({i, muscle.joint, muscle.type->organ == Organ::bend ? Axis::bend : Axis::rotate});
    }
    for (const Part& part : model.parts) ingestion_.push_back(part.ingestion);
    if (settings.energy.assimilation == 0) return;
    for (const Joint& joint : model.joints)
        leaves_.push_back({joint.part1, joint.part2, model.parts[joint.part2].assimilation});
}

void Creature::sense(const Surroundings& surroundings) {
    for (const Receptor& receptor : receptors_) {
        brain_.sense(receptor.neuron,
                     std::clamp(receptor.read(body_, energy(), surroundings), receptor.range.low, receptor.range.high));
    }
}

void Creature::act() {
    for (const auto& [neuron, joint, axis] : nerves_) body_.set_signal(joint, axis, brain_.outputs()[neuron]);
}

void Creature::feed(Food& food) {
    if (food.balls().empty()) return;
    for (int part = 0; part < body_.part_count(); ++part) {
        const double meal = food.eat(body_.position(part), ingestion_[part]);
        eaten_ += meal;
        energy_ += meal;
    }
}

double Creature::sunlight() const {
    double sum = 0;
    for (const auto& [part1, part2, assimilation] : leaves_) {
        const Vec3 run = body_.position(part2) - body_.position(part1);
        sum += assimilation * (1 + std::abs(run.z) / std::max(glm::length(run), 1e-6)) / 2;
    }
    return sum;
}

void Creature::spend_energy(const EnergySettings& costs) {
    double cost = (costs.idle_cost * sticks_ * frailty_ - costs.assimilation * sunlight()) / steps_per_second;
    if (costs.aging > 0) frailty_ = std::min(frailty_ * math::pow(2, step_seconds / costs.aging), unbounded);
    if (costs.work_cost > 0 || costs.load_cost > 0) {
        const Effort effort = body_.effort();
        cost +=
            costs.work_cost * (effort.work - paid_effort_.work) + costs.load_cost * (effort.load - paid_effort_.load);
        paid_effort_ = effort;
    }
    energy_ = std::max(0.0, energy_ - cost);
}

}  // namespace phasmid
