// A target that moves, to catch or to keep up with.
#include "base/math.h"
#include "engine/trial/task.h"
#include "engine/trial/tasks/pursuit.h"

namespace phasmid {
namespace {

using Motion = TargetSettings::Motion;

constexpr Pursuit::Names target_measures{"target_approach", "target_distance", "target_time"};

/// It glides over the ground, through all that is in its way.
class TargetTask final : public Task {
public:
    TargetTask(Arena& arena, Rng rng)
        : settings_(arena.settings.target),
          rng_(rng),
          marker_(arena.markers.size()),
          pursuits_(arena.creatures.size()) {
        const Landscape& landscape = arena.settings.world.landscape;
        if (landscape.border != Border::none) settings_.spread = std::min(settings_.spread, landscape.size / 2);
        heading_ = rng_.uniform(0, 2 * math::pi);
        place_ = settings_.motion == Motion::route
                     ? settings_.points.front()
                     : std::min(settings_.distance, settings_.spread) * way_of(rng_.uniform(0, 2 * math::pi));
        arena.markers.push_back({Marker::Kind::target, {}, settings_.radius});
        show(arena);
    }

    void before(Arena& arena) override {
        settings_.motion == Motion::route ? follow_route() : roam(arena);
        show(arena);
    }

    void after(Arena& arena) override {
        for (std::size_t i = 0; i < pursuits_.size(); ++i)
            pursuits_[i].note_step([&] { return touches(arena.creatures[i]->body(), arena.markers[marker_].centre); });
    }

    void look(const Arena& arena, int creature) override {
        pursuits_[creature].look(arena.creatures[creature]->body(), arena.markers[marker_].centre);
    }

    void report(const Arena& arena, int creature, Measures& measures) const override {
        pursuits_[creature].report(target_measures, arena.settings.trial, measures);
    }

private:
    static Vec3 way_of(double heading) { return {math::cos(heading), math::sin(heading), 0}; }

    void show(Arena& arena) const {
        const Vec3 centre = place_ + Vec3{0, 0, arena.world.terrain().height(place_.x, place_.y)};
        arena.markers[marker_].centre = centre;
        for (const std::unique_ptr<Creature>& creature : arena.creatures)
            creature->nearby.goal = creature->nearby.target = centre;
    }

    /// It reaches at most one corner in a step.
    void follow_route() {
        const Vec3& corner = settings_.points[(corners_ + 1) % settings_.points.size()];
        const double distance = glm::distance(place_, corner);
        const double stride = settings_.speed * step_seconds;
        place_ = distance <= stride ? corner : place_ + (corner - place_) * (stride / distance);
        corners_ += distance <= stride ? 1 : 0;
    }

    void roam(const Arena& arena) {
        if (steps_++ % steps_per_second == 0) whim_ = rng_.uniform(-1, 1);
        const auto towards = [&](const Vec3& wanted) {
            const Vec3 way = way_of(heading_);
            return way.x * wanted.y > way.y * wanted.x ? 1.0 : -1.0;
        };
        double turn = whim_;
        if (settings_.motion == Motion::flee) {
            const auto remoteness = [&](const auto& one) { return glm::distance(one->body().mean_position(), place_); };
            turn =
                towards(place_ - (*std::ranges::min_element(arena.creatures, {}, remoteness))->body().mean_position());
        }
        heading_ += turn * settings_.turning * step_seconds;
        place_ += settings_.speed * step_seconds * way_of(heading_);
        // It bounces off the edge of its square.
        if (std::abs(place_.x) > settings_.spread) heading_ = math::pi - heading_;
        if (std::abs(place_.y) > settings_.spread) heading_ = -heading_;
        for (int axis = 0; axis < 2; ++axis)
            place_[axis] = std::clamp(place_[axis], -settings_.spread, settings_.spread);
    }

    [[nodiscard]] bool touches(const Body& body, const Vec3& centre) const {
        if (glm::distance(body.mean_position(), centre) > body.radius() + settings_.radius) return false;
        for (int part = 0; part < body.part_count(); ++part) {
            if (glm::distance(body.position(part), centre) <= settings_.radius) return true;
        }
        return false;
    }

    TargetSettings settings_;
    Rng rng_;
    std::size_t marker_;
    std::vector<Pursuit> pursuits_;
    Vec3 place_{0};  ///< z counts from the ground.
    double heading_ = 0;
    double whim_ = 0;  ///< How it turns in this second, from -1 to 1.
    std::size_t corners_ = 0;
    int steps_ = 0;
};

Status check_target(const SimulationSettings& settings) {
    if (settings.target.motion != Motion::route || !settings.target.points.empty()) return {};
    return fail("the target is to follow a route, but has none", "set `target.points`");
}

}  // namespace

TaskKind target_task() {
    return {.stream = 14,
            .measures = {{target_measures[0], "m",
                          "How far the centre moved towards the target, less how far away from it."},
                         {target_measures[1], "m", "Mean distance of the centre from the target's.", Growth::steady},
                         {target_measures[2], "s", "When a part first touched the target; `trial.duration` if never."}},
            .lack = "there is no target",
            .remedy = "`target.motion`",
            .is_set = [](const SimulationSettings& s) { return s.target.motion != Motion::none; },
            .set_up = [](Arena& arena, const TaskStart& start) -> std::unique_ptr<Task> {
                return std::make_unique<TargetTask>(arena, start.of_life);
            },
            .check = check_target};
}

}  // namespace phasmid
