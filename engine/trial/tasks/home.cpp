// Loose objects to bring home.
#include "base/math.h"
#include "engine/sim/objects.h"
#include "engine/trial/task.h"

namespace phasmid {
namespace {

class HomeTask final : public Task {
public:
    HomeTask(Arena& arena, const TaskStart& start)
        : radius_(arena.settings.home.radius), carriers_(start.entrants.size()) {
        Rng rng = start.of_life;
        std::vector<Vec3> homes = arena.settings.home.places;
        const bool draws = homes.empty();
        std::vector<const Body*> loose;
        for (const auto& [object, body] : arena.objects) {
            if (object.is_fixed()) continue;
            loose.push_back(body);
            if (draws) homes.push_back(draw_home(object.place, arena.settings, rng));
        }
        for (Vec3& home : homes) {
            home.z += arena.world.terrain().height(home.x, home.y);
            arena.markers.push_back({Marker::Kind::home, home, radius_});
        }
        // With two places and one ball, each side of a contest has a goal of its own.
        for (std::size_t i = 0; i < carriers_.size(); ++i) {
            for (std::size_t k = 0; k < loose.size(); ++k)
                carriers_[i].push_back({loose[k], homes[(k + (draws ? 0 : start.entrants[i].seat)) % homes.size()]});
        }
    }

    /// A creature's goal is the nearest object that is not home yet.
    void before(Arena& arena) override {
        for (std::size_t i = 0; i < carriers_.size(); ++i) {
            Creature& creature = *arena.creatures[i];
            double nearest = unbounded;
            for (Load& load : carriers_[i]) {
                if (!has_begun_ || !load.body->was_touched()) load.first_way = way_left(load);
                const double distance = glm::distance(load.body->position(0), creature.body().mean_position());
                if (load.is_home || distance >= nearest) continue;
                nearest = distance;
                creature.nearby.goal = load.body->position(0);
                creature.nearby.home = load.home;
            }
        }
        has_begun_ = true;
    }

    void after(Arena& /*arena*/) override {
        for (std::vector<Load>& loads : carriers_) {
            for (Load& load : loads) load.is_home = load.is_home || (load.body->was_touched() && way_left(load) == 0);
        }
    }

    [[nodiscard]] bool is_decided() const override {
        return std::ranges::any_of(
            carriers_, [](const std::vector<Load>& loads) { return std::ranges::all_of(loads, &Load::is_home); });
    }

    void report(const Arena& /*arena*/, int creature, Measures& measures) const override {
        const std::vector<Load>& loads = carriers_[creature];
        double brought = 0;
        for (const Load& load : loads) {
            if (has_begun_ && load.body->was_touched()) brought += load.first_way - (load.is_home ? 0 : way_left(load));
        }
        measures["brought"] = brought;
        measures["delivered"] =
            static_cast<double>(std::ranges::count_if(loads, &Load::is_home)) / static_cast<double>(loads.size());
    }

private:
    struct Load {
        const Body* body = nullptr;
        Vec3 home{0};
        double first_way = 0;  ///< What was left as it was first touched.
        bool is_home = false;  ///< It has been there.
    };

    /// Inside any border, if a few tries find such a place.
    static Vec3 draw_home(const Vec3& from, const SimulationSettings& settings, Rng& rng) {
        constexpr int tries = 50;
        const Landscape& landscape = settings.world.landscape;
        Vec3 home{0};
        for (int i = 0; i < tries; ++i) {
            const double angle = rng.uniform(0, 2 * math::pi);
            home = Vec3{from.x, from.y, 0} + settings.home.distance * Vec3{math::cos(angle), math::sin(angle), 0};
            if (landscape.border == Border::none || std::max(std::abs(home.x), std::abs(home.y)) < landscape.size / 2)
                break;
        }
        return home;
    }

    /// To the rim, as seen from above.
    [[nodiscard]] double way_left(const Load& load) const {
        return std::max(0.0, glm::distance(Vec2{load.body->position(0)}, Vec2{load.home}) - radius_);
    }

    double radius_;
    std::vector<std::vector<Load>> carriers_;  ///< By creature.
    bool has_begun_ = false;
};

Status check_home(const SimulationSettings& settings) {
    if (!has_loose_objects(settings)) {
        return fail("there is a home for objects, but no loose object to bring there",
                    "set `balls.count` or `balls.places`, with a `balls.mass` above 0");
    }
    if (settings.home.places.empty() && settings.home.distance <= settings.home.radius)
        return fail("each object would start at home", "make `home.distance` greater than `home.radius`");
    return {};
}

}  // namespace

TaskKind home_task() {
    return {.stream = 13,
            .measures = {{"brought", "m",
                          "How much nearer to the rim of its home each object ends than it was first touched, summed."},
                         {"delivered", "",
                          "Share of the loose objects that were brought home. The life ends once all are."}},
            .lack = "no object has a home",
            .remedy = "`home.places` or `home.distance`",
            .is_set = [](const SimulationSettings& s) { return s.home.is_on(); },
            .set_up = [](Arena& arena, const TaskStart& start) -> std::unique_ptr<Task> {
                return std::make_unique<HomeTask>(arena, start);
            },
            .check = check_home};
}

}  // namespace phasmid
