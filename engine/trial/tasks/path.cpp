// A line to follow.
#include <algorithm>

#include "engine/trial/task.h"
#include "engine/trial/tasks/course.h"

namespace phasmid {
namespace {

class PathTask final : public Task {
public:
    explicit PathTask(const Arena& arena) : followers_(arena.creatures.size(), {Course{arena.settings.path}}) {}

    /// Its goal is as far ahead as it may stray.
    void before(Arena& arena) override {
        for (std::size_t i = 0; i < followers_.size(); ++i) {
            Creature& creature = *arena.creatures[i];
            creature.nearby.goal = followers_[i].course.ahead(arena.settings.path.radius) - creature.body().laps();
        }
    }

    void look(const Arena& arena, int creature) override {
        const Body& body = arena.creatures[creature]->body();
        Follower& follower = followers_[creature];
        follower.stray += follower.course.follow(body.mean_position() + body.laps());
        ++follower.looks;
    }

    void report(const Arena& /*arena*/, int creature, Measures& measures) const override {
        const Follower& follower = followers_[creature];
        measures["progress"] = follower.course.progress();
        measures["stray"] = follower.stray / std::max(follower.looks, 1);
    }

private:
    struct Follower {
        Course course;
        double stray = 0;  ///< Summed over the looks.
        int looks = 0;
    };

    std::vector<Follower> followers_;
};

}  // namespace

TaskKind path_task() {
    return {.stream = 10,
            .measures = {{"progress", "m", "How far along `path.points` the centre got, keeping within `path.radius`."},
                         {"stray", "m", "Mean distance of the centre from the point of the path that it had got to."}},
            .lack = "there is no path",
            .remedy = "`path.points`",
            .is_set = [](const SimulationSettings& s) { return !s.path.points.empty(); },
            .set_up = [](Arena& arena, const TaskStart& /*start*/) -> std::unique_ptr<Task> {
                return std::make_unique<PathTask>(arena);
            }};
}

}  // namespace phasmid
