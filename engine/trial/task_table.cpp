// Each task is a file in tasks/, and a row here.
#include "engine/sim/springs_limits.h"
#include "engine/trial/task.h"

namespace phasmid {

TaskKind food_task();
TaskKind path_task();
TaskKind drill_task();
TaskKind object_task();
TaskKind home_task();
TaskKind target_task();
TaskKind event_task();
TaskKind contest_task();
TaskKind side_task();

/// Of those that give a creature a goal, the last has its way.
std::span<const TaskKind> task_table() {
    static const std::vector<TaskKind> table{
        food_task(),   path_task(),  drill_task(),   object_task(), home_task(),
        target_task(), event_task(), contest_task(), side_task(),
    };
    return table;
}

Status check_trial(const SimulationSettings& settings) {
    Status status = check_springs(settings);
    for (const TaskKind& task : task_table()) {
        if (status && task.check != nullptr && task.is_set(settings)) status = task.check(settings);
    }
    return status;
}

const TaskKind* task_of(std::string_view measure) {
    for (const TaskKind& task : task_table()) {
        if (std::ranges::count(task.measures, measure, &TaskMeasure::name) > 0) return &task;
    }
    return nullptr;
}

bool is_idle(const MeasureInfo& measure, std::span<const SimulationSettings> worlds) {
    const TaskKind* task = task_of(measure.name);
    return task != nullptr && std::ranges::none_of(worlds, task->is_set);
}

}  // namespace phasmid
