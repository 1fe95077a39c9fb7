// Loose objects to set moving.
#include "engine/sim/objects.h"

#include <algorithm>

#include "engine/trial/task.h"

namespace phasmid {
namespace {

/// The objects are the same for all creatures, and so are its measures. One that rolls or floats away by itself earns
/// nothing.
class ObjectTask final : public Task {
public:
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
    }

    void report(const Arena& arena, int /*creature*/, Measures& measures) const override {
        double pushed = 0;
        for (std::size_t i = 0; i < starts_.size(); ++i) {
            const Body& body = *arena.objects[i].body;
            if (body.was_touched()) pushed += glm::distance(place_of(body), starts_[i]);
        }
        measures["pushed"] = pushed;
        measures["flung"] = fastest_;
    }

private:
    static Vec2 place_of(const Body& body) { return Vec2{body.centre_of_mass() + body.laps()}; }

    std::vector<Vec2> starts_;
    double fastest_ = 0;
};

}  // namespace

TaskKind object_task() {
    return {.stream = 11,
            .measures = {{"pushed", "m",
                          "How far each object ends from where it was first touched, seen from above, summed."},
                         {"flung", "m/s",
                          "The greatest speed of any object once it was touched, by a creature or through another."}},
            .lack = "there is no loose object",
            .remedy = "`balls.places` or `balls.count`",
            .is_set = has_loose_objects,
            .set_up = [](Arena& /*arena*/, const TaskDice& /*dice*/) -> std::unique_ptr<Task> {
                return std::make_unique<ObjectTask>();
            }};
}

}  // namespace phasmid
