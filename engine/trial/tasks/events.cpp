// What befalls a creature within its life: a shove, a muscle that fails, a limb that is lost, a change of ground.
#include "base/math.h"
#include "engine/trial/task.h"
#include "physics/remnant.h"

namespace phasmid {
namespace {

/// Each creature of a trial has the same times, and luck of its own.
class EventTask final : public Task {
public:
    EventTask(const Arena& arena, const TaskStart& start)
        : events_(arena.settings.events), rng_(start.of_life), first_step_(to_steps(*events_.first_time())) {
        for (const Entrant& entrant : start.entrants) {
            Victim& victim = victims_.emplace_back();
            const Model& model = *entrant.model;
            for (const int index : acting_muscles(model)) {
                const Neuron& neuron = model.brain.neurons[index];
                victim.muscles.push_back({neuron.joint, axis_of(neuron)});
            }
            if (!events_.loss_times.empty()) victim.remnant.emplace(model, arena.settings.physics);
        }
    }

    void before(Arena& arena) override {
        for (std::size_t i = 0; i < victims_.size(); ++i) {
            Creature& creature = *arena.creatures[i];
            Victim& victim = victims_[i];
            if (steps_ == 0) victim.start = place_of(creature.body());
            if (steps_ == first_step_) victim.turning_point = place_of(creature.body());
            when_due(events_.failure_times, arena,
                     [&](std::size_t n) { fail_muscle(creature.body(), victim, nth(events_.muscles, n)); });
            when_due(events_.loss_times, arena,
                     [&](std::size_t n) { lose_limb(arena, creature, victim, nth(events_.sticks, n)); });
            when_due(events_.shove_times, arena, [&](std::size_t /*n*/) { shove(creature.body()); });
        }
        when_due(events_.ground_times, arena,
                 [&](std::size_t n) { arena.world.set_friction(*(friction_ = nth(events_.frictions, n))); });
        ++steps_;
    }

    void report(const Arena& arena, int creature, Measures& measures) const override {
        if (steps_ == 0) return;
        const Victim& victim = victims_[creature];
        const Vec2 now = place_of(arena.creatures[creature]->body());
        const Vec2 then = steps_ > first_step_ ? victim.turning_point : now;
        const int last_step = std::max(steps_, to_steps(arena.settings.trial.duration));
        measures["speed_before"] =
            glm::distance(victim.start, then) / (std::clamp(first_step_, 1, last_step) * step_seconds);
        measures["speed_after"] = glm::distance(then, now) / (std::max(last_step - first_step_, 1) * step_seconds);
    }

private:
    struct Victim {
        struct Muscle {
            int joint = 0;
            Axis axis = Axis::bend;
            bool has_failed = false;
        };

        std::vector<Muscle> muscles;
        std::optional<Remnant> remnant;  ///< If it may lose limbs.
        Vec2 start{0};
        Vec2 turning_point{0};  ///< Where it was at the first event.
    };

    static Vec2 place_of(const Body& body) { return Vec2{body.travelled_centre()}; }

    template <class Item>
    static Item nth(const std::vector<Item>& items, std::size_t n) {
        return items[n % items.size()];
    }

    void when_due(const std::vector<double>& times, Arena& arena, const auto& happen) const {
        for (std::size_t n = 0; n < times.size(); ++n) {
            if (to_steps(times[n]) != steps_) continue;
            happen(n);
            ++arena.upsets;
        }
    }

    void shove(Body& body) {
        const double heading =
            events_.shove_heading ? *events_.shove_heading * (math::pi / 180) : rng_.uniform(0, 2 * math::pi);
        body.shove(events_.shove_speed * Vec3{math::cos(heading), math::sin(heading), 0});
    }

    void fail_muscle(Body& body, Victim& victim, std::int64_t number) {
        std::vector<Victim::Muscle*> sound;
        for (Victim::Muscle& muscle : victim.muscles) {
            if (!muscle.has_failed && !(victim.remnant && victim.remnant->has_lost_stick(muscle.joint)))
                sound.push_back(&muscle);
        }
        if (sound.empty()) return;
        Victim::Muscle& muscle = number < 0 ? *rng_.pick(sound) : victim.muscles[number % std::ssize(victim.muscles)];
        muscle.has_failed = true;
        body.slacken(muscle.joint, muscle.axis);
    }

    void lose_limb(Arena& arena, Creature& creature, Victim& victim, std::int64_t number) {
        Remnant& remnant = *victim.remnant;
        const std::vector<int> sticks = remnant.losable_sticks();
        if (sticks.empty()) return;
        const int stick = number < 0 ? rng_.pick(sticks) : sticks[number % std::ssize(sticks)];
        creature.live_on_in(remnant.lose(stick, arena.world, creature.body()), remnant);
        // The new body knows nothing of earlier events.
        for (const auto& [joint, axis, has_failed] : victim.muscles) {
            if (has_failed) creature.body().slacken(joint, axis);
        }
        if (friction_) arena.world.set_friction(*friction_);
    }

    EventSettings events_;
    Rng rng_;
    int first_step_;
    std::vector<Victim> victims_;
    std::optional<double> friction_;  ///< Of the ground, once that has changed.
    int steps_ = 0;
};

}  // namespace

TaskKind event_task() {
    return {.stream = 15,
            .measures = {{"speed_before", "m/s", "`speed`, up to the first event."},
                         {"speed_after", "m/s", "`speed`, from the first event on."}},
            .lack = "there is no event",
            .remedy = "`events.shove_times`, `failure_times`, `loss_times` or `ground_times`",
            .is_set = [](const SimulationSettings& s) { return s.events.first_time().has_value(); },
            .set_up = [](Arena& arena, const TaskStart& start) -> std::unique_ptr<Task> {
                return std::make_unique<EventTask>(arena, start);
            }};
}

}  // namespace phasmid
