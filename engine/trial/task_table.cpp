// Each task is a file in tasks/, and a row here.
#include "engine/trial/task.h"

namespace phasmid {

TaskKind food_task();
TaskKind path_task();
TaskKind drill_task();
TaskKind object_task();

std::span<const TaskKind> task_table() {
    static const std::vector<TaskKind> table{
        food_task(),
        path_task(),
        drill_task(),
        object_task(),
    };
    return table;
}

}  // namespace phasmid
