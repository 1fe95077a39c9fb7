// Orders to go this way, to go that way and to stop. Evolving under them gives a body that a mind can steer.
#include <utility>

#include "base/math.h"
#include "engine/trial/task.h"

namespace phasmid {
namespace {

constexpr double braking_time = 0.5;

/// A temperament's urgency is often near the low end, and a body must answer to that too.
constexpr double least_urgency = 0.1;

class DrillTask final : public Task {
public:
    /// Each odd repeat has the opposite headings to the one before it, so that moving blindly earns nothing.
    DrillTask(const Arena& arena, const TaskStart& start)
        : rng_(start.of_lives.fork(start.repeat / 2)),
          angle_(math::pi * (start.repeat % 2)),
          recruits_(arena.creatures.size()) {}

    void before(Arena& arena) override {
        ++steps_;
        if (--steps_left_ <= 0) give_order(arena.settings.drill);
        for (const std::unique_ptr<Creature>& creature : arena.creatures) creature->psyche().dictate(order_);
    }

    void look(const Arena& arena, int creature) override {
        const Body& body = arena.creatures[creature]->body();
        const bool has_had_time_to_stop = orders_ > 0 && order_.urgency == 0 && steps_ >= to_steps(braking_time);
        Recruit& recruit = recruits_[creature];
        recruit.places.resize(body.part_count());
        for (int part = 0; part < body.part_count(); ++part) {
            const Vec3 place = body.position(part) + body.laps();
            const Vec3 move =
                (place - std::exchange(recruit.places[part], place)) / static_cast<double>(body.part_count());
            recruit.followed += glm::dot(Vec2{move}, order_.heading);
            if (has_had_time_to_stop) recruit.fidget += glm::length(move);
        }
    }

    void report(const Arena& /*arena*/, int creature, Measures& measures) const override {
        measures["followed"] = recruits_[creature].followed;
        measures["fidget"] = recruits_[creature].fidget;
    }

private:
    struct Recruit {
        std::vector<Vec3> places;  ///< Of its parts at the last look.
        double followed = 0;
        double fidget = 0;
    };

    void give_order(const DrillSettings& settings) {
        steps_ = 0;
        if (++orders_ % (settings.headings + 1) == 0 && settings.halt_time > 0) {
            steps_left_ = to_steps(settings.halt_time);
            order_ = {};
            return;
        }
        // Each turn is a real one, so that no straight runner gets by on luck.
        angle_ += orders_ == 1 ? rng_.uniform(-math::pi, math::pi) : rng_.uniform(math::pi / 4, 7 * math::pi / 4);
        steps_left_ = to_steps(settings.heading_time);
        order_ = {.heading = {math::cos(angle_), math::sin(angle_)},
                  .urgency = math::pow(least_urgency, rng_.uniform()),
                  .near = rng_.uniform()};
    }

    Rng rng_;
    double angle_;
    std::vector<Recruit> recruits_;
    Intent order_;
    int orders_ = 0;
    int steps_ = 0;  ///< These two are of this order.
    int steps_left_ = 0;
};

}  // namespace

TaskKind drill_task() {
    return {.stream = 6,
            .measures = {{"followed", "m", "How far the centre moved in the directions that the drill gave.",
                          Growth::linear},
                         {"fidget", "m",
                          "How far a part moved, on average, in the drill's halts after their first half second.",
                          Growth::linear}},
            .lack = "there is no drill",
            .remedy = "`drill.heading_time`",
            .is_set = [](const SimulationSettings& s) { return s.drill.heading_time > 0; },
            .set_up = [](Arena& arena, const TaskStart& start) -> std::unique_ptr<Task> {
                return std::make_unique<DrillTask>(arena, start);
            }};
}

}  // namespace phasmid
