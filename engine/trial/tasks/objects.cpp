// Loose objects to set moving.
#include "engine/sim/objects.h"

#include <algorithm>

#include "engine/trial/task.h"

namespace phasmid {
namespace {

/// The objects are the same for all creatures, and so are its measures.
class ObjectTask final : public Task {
public:
    void before(Arena& arena) override {
        if (!starts_.empty()) return;
        for (const PlacedObject& placed : arena.objects) starts_.push_back(place_of(placed.body));
    }

    void after(Arena& arena) override {
        for (const PlacedObject& placed : arena.objects)
            fastest_ = std::max(fastest_, glm::length(placed.body.velocity()));
    }

    void report(const Arena& arena, int /*creature*/, Measures& measures) const override {
        double pushed = 0;
        for (std::size_t i = 0; i < starts_.size(); ++i)
            pushed += glm::distance(place_of(arena.objects[i].body), starts_[i]);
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
            .measures = {{"pushed", "m", "Horizontal distance of each object from first to last scored step, summed."},
                         {"flung", "m/s", "The greatest speed that any object had."}},
            .lack = "there is no loose object",
            .remedy = "`balls.places` or `balls.count`",
            .is_set = has_loose_objects,
            .set_up = [](Arena& /*arena*/, const TaskDice& /*dice*/) -> std::unique_ptr<Task> {
                return std::make_unique<ObjectTask>();
            }};
}

}  // namespace phasmid
