// Food to find and to eat.
#include "engine/sim/perception.h"
#include "engine/trial/task.h"

namespace phasmid {
namespace {

class FoodTask final : public Task {
public:
    FoodTask(Arena& arena, Rng rng) : rng_(rng), seekers_(arena.creatures.size()) {
        const FoodSettings& food = arena.settings.food;
        for (const Vec3& place : food.places) balls_.push_back({place, food.energy, Category::fruit, next_id_++});
        for (int i = 0; i < food.count; ++i) balls_.push_back(grow(arena));
        for (const std::unique_ptr<Creature>& creature : arena.creatures) creature->nearby.food = balls_;
    }

    void after(Arena& arena) override {
        const FoodSettings& food = arena.settings.food;
        ++steps_;
        // They take turns at being first to a ball that they share.
        for (std::size_t i = 0; i < arena.creatures.size(); ++i)
            graze(*arena.creatures[(i + steps_) % arena.creatures.size()], food);
        for (FoodBall& ball : std::span{balls_}.subspan(food.places.size())) {
            if (ball.energy == 0 && food.regrows) ball = grow(arena);
        }
    }

    /// Each stretch is judged by the ball that was nearest as it began, so that eating one is no setback.
    void look(const Arena& arena, int creature) override {
        Seeker& seeker = seekers_[creature];
        const Vec3 middle = arena.creatures[creature]->body().mean_position();
        if (seeker.nearest) seeker.approach += seeker.distance - glm::distance(*seeker.nearest, middle);
        seeker.nearest.reset();
        for (const FoodBall& ball : balls_) {
            const double distance = glm::distance(ball.centre, middle);
            if (ball.energy == 0 || (seeker.nearest && distance >= seeker.distance)) continue;
            seeker.nearest = ball.centre;
            seeker.distance = distance;
        }
    }

    void report(const Arena& arena, int creature, Measures& measures) const override {
        measures["eaten"] = arena.creatures[creature]->vitals().eaten;
        measures["poison_eaten"] = arena.creatures[creature]->vitals().poison_eaten;
        measures["approach"] = seekers_[creature].approach;
    }

private:
    struct Seeker {
        std::optional<Vec3> nearest;  ///< These two are as of the last look.
        double distance = 0;
        double approach = 0;
    };

    FoodBall grow(const Arena& arena) {
        FoodBall ball = random_ball(arena.settings.food, arena.world, rng_);
        ball.id = next_id_++;
        return ball;
    }

    /// A creature with a mind or a temperament bites once a tick, and only what it wants.
    void graze(Creature& creature, const FoodSettings& food) {
        const Psyche& psyche = creature.psyche();
        if (!creature.is_awake || (!psyche.is_empty() && steps_ % steps_per_tick != 0)) return;
        for (FoodBall& ball : balls_) {
            if (psyche.is_empty()) creature.bite(ball, food.radius, 1, food);
            if (psyche.wants(Act::eat, ball.id)) take_bite(creature, ball, food);
        }
    }

    Rng rng_;
    std::vector<FoodBall> balls_;
    std::vector<Seeker> seekers_;
    ThingId next_id_ = first_thing_id;
    std::size_t steps_ = 0;
};

}  // namespace

TaskKind food_task() {
    return {
        .stream = 1,
        .measures = {{"eaten", "", "Energy taken from food.", Growth::linear},
                     {"poison_eaten", "", "How much poisonous food was eaten. It is no part of `eaten`.",
                      Growth::linear},
                     {"approach", "m", "How far the centre moved towards the nearest food, less how far away from it.",
                      Growth::linear}},
        .lack = "there is no food",
        .remedy = "`food.count` or `food.places`",
        .is_set = [](const SimulationSettings& s) { return s.food.count > 0 || !s.food.places.empty(); },
        .set_up = [](Arena& arena, const TaskStart& start) -> std::unique_ptr<Task> {
            return std::make_unique<FoodTask>(arena, start.of_life);
        }};
}

}  // namespace phasmid
