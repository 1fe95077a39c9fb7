#include "engine/sim/creature.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "physics/remnant.h"

namespace phasmid {
namespace {

bool is_silenced(const Neuron& neuron, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        return name == neuron.class_name || (name == "bibites" && neuron.type->family == Family::bibites);
    });
}

int head_of(const Model& model) {
    const auto steering = std::ranges::find_if(model.brain.neurons, [](const Neuron& neuron) {
        return can_run(neuron) && neuron.part >= 0 && neuron.type->find_parameter("read") >= 0;
    });
    return steering == model.brain.neurons.end() ? 0 : steering->part;
}

}  // namespace

double sticks_of(const Model& model) {
    return static_cast<double>(std::max<std::size_t>(model.joints.size(), 1));
}

double birth_energy_of(const Model& model, const EnergySettings& settings) {
    const double wanted = model.starting_energy * settings.start;
    return std::min(wanted, settings.capacity.value_or(wanted)) * sticks_of(model);
}

Creature::Creature(const Model& model, Body& body, const SimulationSettings& settings, Rng rng, Detail detail,
                   Psyche psyche)
    : body_(&body),
      brain_(circuit_of(model.brain, settings.brain.cap),
             {.dt = step_seconds,
              .initial_noise = settings.brain.initial_noise,
              .noise = settings.brain.noise,
              .working_only = detail == Detail::working_neurons},
             rng),
      psyche_(std::move(psyche)),
      head_(head_of(model)),
      sticks_(sticks_of(model)),
      birth_energy_(birth_energy_of(model, settings.energy)),
      vitals_{.energy = birth_energy_} {
    if (settings.energy.capacity) capacity_ = *settings.energy.capacity * sticks_;
    for (int i = 0; i < std::ssize(model.brain.neurons); ++i) {
        const Neuron& neuron = model.brain.neurons[i];
        if (!brain_.is_running(i) && !(neuron.is(Role::receptor) && can_run(neuron))) continue;
        if (brain_.is_running(i) && neuron.is(Role::receptor)) receptors_.emplace_back(model, i);
        if (is_silenced(neuron, settings.brain.silence)) brain_.hold(i, 0.0);
    }
    has_eyes_ = std::ranges::any_of(receptors_, [](const Receptor& one) { return one.type->sense == "eye"; });
    for (const int i : acting_muscles(model)) {
        const Neuron& muscle = model.brain.neurons[i];
        nerves_.push_back({i, muscle.joint, axis_of(muscle)});
    }
    for (const Part& part : model.parts) ingestion_.push_back(part.ingestion);
    if (settings.energy.assimilation == 0) return;
    for (const Joint& joint : model.joints)
        leaves_.push_back({joint.part1, joint.part2, model.parts[joint.part2].assimilation});
}

void Creature::sense(const Arena& arena) {
    if (is_commanded()) return;
    for (const Receptor& receptor : receptors_) brain_.sense(receptor.neuron, receptor.value(*this, arena));
}

void Creature::think(const BrainSettings& settings) {
    if (is_commanded()) return;
    for (vitals_.thoughts_due += settings.speed; vitals_.thoughts_due >= 1; --vitals_.thoughts_due) brain_.step();
}

void Creature::act() {
    for (std::size_t i = 0; i < orders_.size(); ++i) body_->set_signal(nerves_[i].joint, nerves_[i].axis, orders_[i]);
    if (is_commanded()) return;
    for (const auto& [neuron, joint, axis] : nerves_) body_->set_signal(joint, axis, brain_.outputs()[neuron]);
}

Bite Creature::bite(FoodBall& ball, double reach, int steps, const FoodSettings& food, double digested) {
    Bite bite;
    if (glm::distance(ball.centre, body_->mean_position()) > reach + body_->radius()) return bite;
    for (int part = 0; part < body_->part_count() && ball.energy > 0; ++part) {
        if (glm::distance(ball.centre, body_->position(part)) > reach) continue;
        const double amount =
            std::min({ball.energy, room() / digested, ingestion_[part] * food.eating_rate * step_seconds * steps});
        ball.energy -= amount;
        bite.amount += amount;
        if (is_poisonous(ball.kind, food)) {
            vitals_.poison_eaten += amount;
            bite.gain -= lose_energy(food.poison_damage * amount);
        } else {
            bite.gain += swallow(digested * amount);
        }
    }
    return bite;
}

double Creature::swallow(double amount) {
    amount = std::min(amount, room());
    vitals_.eaten += amount;
    vitals_.energy += amount;
    return amount;
}

double Creature::lose_energy(double amount) {
    amount = std::min(amount, vitals_.energy);
    vitals_.energy -= amount;
    return amount;
}

void Creature::move_into(Body& body) {
    body_ = &body;
    rest();
}

void Creature::live_on_in(Body& body, const Remnant& remnant) {
    body_ = &body;
    for (const int neuron : remnant.lost_receptors()) brain_.hold(neuron, 0.0);
    for (int part = 0; part < std::ssize(ingestion_); ++part) {
        if (remnant.has_lost_part(part)) ingestion_[part] = 0;
    }
    for (int stick = 0; stick < std::ssize(leaves_); ++stick) {
        if (remnant.has_lost_stick(stick)) leaves_[stick].assimilation = 0;
    }
}

bool Creature::is_stable(const PhysicsSettings& physics) const {
    const Vec3& centre = body_->mean_position();
    return std::isfinite(centre.x + centre.y + centre.z) && body_->widest_gap() <= physics.tear_gap;
}

double Creature::hunger() const {
    const double full = capacity_.value_or(birth_energy_);
    return full > 0 ? std::max(0.0, 1 - vitals_.energy / full) : 1;
}

Vec2 Creature::facing() const {
    const Vec2 front{body_->frame(head_)[0]};
    const double length = glm::length(front);
    return length > 1e-6 ? front / length : Vec2{1, 0};
}

double Creature::sunlight() const {
    double sum = 0;
    for (const auto& [part1, part2, assimilation] : leaves_) {
        const Vec3 run = body_->position(part2) - body_->position(part1);
        sum += assimilation * (1 + std::abs(run.z) / std::max(glm::length(run), 1e-6)) / 2;
    }
    return sum;
}

Upkeep Creature::spend_energy(const EnergySettings& costs, int steps) {
    const double idling = costs.idle_cost * sticks_ * vitals_.frailty;
    const double basking = costs.assimilation * sunlight();
    if (costs.aging > 0)
        vitals_.frailty = std::min(vitals_.frailty * math::pow(2, steps * step_seconds / costs.aging), unbounded);
    Upkeep upkeep{.living = idling * steps * step_seconds, .sunlight = basking * steps * step_seconds};
    if (costs.work_cost > 0 || costs.load_cost > 0 || psyche_.mind() != nullptr) {
        const Effort effort = body_->effort();
        upkeep.moving =
            costs.work_cost * (effort.work - paid_effort_.work) + costs.load_cost * (effort.load - paid_effort_.load);
        vitals_.power = (effort.work - paid_effort_.work) / (steps * step_seconds);
        paid_effort_ = effort;

        // A body that has blown up has no meaningful bill.
        if (!std::isfinite(upkeep.moving)) upkeep.moving = 0;
    }
    const double cost = (idling - basking) * steps / steps_per_second + upkeep.moving;
    if (cost > vitals_.energy) {
        const double afforded = (vitals_.energy + upkeep.sunlight) / (upkeep.living + upkeep.moving);
        upkeep.unpaid = cost - vitals_.energy;
        upkeep.living *= afforded;
        upkeep.moving *= afforded;
    }
    const double overflow = capacity_ ? std::max(0.0, -cost - room()) : 0;
    upkeep.sunlight -= overflow;
    lose_energy(cost + overflow);
    return upkeep;
}

}  // namespace phasmid
