// Loose objects to set moving.
#include "engine/sim/objects.h"

#include <algorithm>

#include "engine/trial/task.h"
#include "engine/trial/tasks/pursuit.h"

namespace phasmid {
namespace {

constexpr Pursuit::Names object_names{"object_approach", "object_distance", "object_time"};

/// The objects are the same for all creatures, and so is what became of them. One that rolls or floats away by itself
/// earns nothing.
class ObjectTask final : public Task {
public:
    explicit ObjectTask(const Arena& arena) : pursuits_(arena.creatures.size()) {}

    void before(Arena& arena) override {
        const bool is_first = starts_.empty();
        starts_.resize(arena.objects.size());
        for (std::size_t i = 0; i < starts_.size(); ++i) {
            const Body& body = *arena.objects[i].body;
            if (is_first || !body.was_touched()) starts_[i] = place_of(body);
        }
    }

    void after(Arena& arena) override {
        for (const PlacedObject& placed : arena.objects) {
            if (placed.body->was_touched()) fastest_ = std::max(fastest_, glm::length(placed.body->velocity()));
        }
        const auto was_touched = [](const PlacedObject& placed) { return placed.body->was_touched(); };
        for (Pursuit& pursuit : pursuits_)
            pursuit.note_step([&] { return std::ranges::any_of(arena.objects, was_touched); });
    }

    void look(const Arena& arena, int creature) override {
        const Body& body = arena.creatures[creature]->body();
        const auto remoteness = [&](const PlacedObject& placed) {
            return placed.object.is_fixed() ? unbounded : glm::distance(placed.body->position(0), body.mean_position());
        };
        pursuits_[creature].look(body, std::ranges::min_element(arena.objects, {}, remoteness)->body->position(0));
    }

    void report(const Arena& arena, int creature, Measures& measures) const override {
        double pushed = 0;
        for (std::size_t i = 0; i < starts_.size(); ++i) {
            const Body& body = *arena.objects[i].body;
            if (body.was_touched()) pushed += glm::distance(place_of(body), starts_[i]);
        }
        measures["pushed"] = pushed;
        measures["flung"] = fastest_;
        pursuits_[creature].report(object_names, arena.settings.trial, measures);
    }

private:
    static Vec2 place_of(const Body& body) { return Vec2{body.travelled_centre()}; }

    std::vector<Vec2> starts_;
    std::vector<Pursuit> pursuits_;
    double fastest_ = 0;
};

}  // namespace

TaskKind object_task() {
    return {.stream = 11,
            .measures = {{"pushed", "m",
                          "How far each object ends from where it was first touched, seen from above, summed."},
                         {"flung", "m/s",
                          "The greatest speed of any object once it was touched, by a creature or through another."},
                         {object_names[0], "m",
                          "How far the centre moved towards the nearest loose object, less how far away from it."},
                         {object_names[1], "m", "Mean distance of the centre from that object's.", Growth::steady},
                         {object_names[2], "s", "When a loose object was first touched; `trial.duration` if never."}},
            .lack = "there is no loose object",
            .remedy = "`balls.places` or `balls.count`",
            .is_set = has_loose_objects,
            .set_up = [](Arena& arena, const TaskStart& /*start*/) -> std::unique_ptr<Task> {
                return std::make_unique<ObjectTask>(arena);
            }};
}

}  // namespace phasmid
