// Which side a creature is on. That counts without a contest too, so that two populations can first train apart.
#include "engine/trial/task.h"

namespace phasmid {
namespace {

class SideTask final : public Task {
public:
    SideTask(const ContestSettings& contest, std::span<const Entrant> entrants) {
        for (const Entrant& entrant : entrants)
            is_first_.push_back(contest.is_on() ? entrant.seat == 0 : contest.side == ContestSettings::Side::first);
    }

    void report(const Arena& /*arena*/, int creature, Measures& measures) const override {
        measures["side"] = is_first_[creature] ? 1 : 2;
    }

private:
    std::vector<bool> is_first_;
};

}  // namespace

TaskKind side_task() {
    return {.stream = 18,
            .measures = {{"side", "", "1 on the first side, which hunts in a chase, and 2 on any other."}},
            .lack = "there are no sides",
            .remedy = "`contest.game`",
            .is_set =
                [](const SimulationSettings& s) {
                    return s.contest.is_on() || s.contest.side != ContestSettings::Side::both;
                },
            .set_up = [](Arena& arena, const TaskStart& start) -> std::unique_ptr<Task> {
                return std::make_unique<SideTask>(arena.settings.contest, start.entrants);
            }};
}

}  // namespace phasmid
