#include <algorithm>
#include <map>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "engine/run/report/survey.h"
#include "engine/run/settings/experiment.h"

namespace phasmid {
namespace {

/// The settings that decide what a given creature scores, as text.
std::string task_key(const Settings& settings) {
    Settings scoring;
    scoring.simulation = settings.simulation;
    scoring.worlds = settings.worlds;
    scoring.maximize = {settings.maximize.front()};
    std::erase_if(scoring.maximize.front(), is_blank);
    return write_experiment(scoring, Keys::changed);
}

std::string unique_name(const std::string& wish, std::set<std::string>& taken) {
    std::string name = wish;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} ({})", wish, number);
    return name;
}

std::vector<std::string> parts_in_common(const Task& task) {
    std::vector<std::string> common = task.groups.front().name_parts;
    for (const RunGroup& group : task.groups)
        std::erase_if(common, [&](const std::string& part) { return std::ranges::count(group.name_parts, part) == 0; });
    return common;
}

/// What the task's own name says is not said again.
void name_groups(Task& task, const std::vector<std::string>& said) {
    std::set<std::string> taken;
    for (RunGroup& group : task.groups) {
        std::vector<std::string> own = group.name_parts;
        std::erase_if(own, [&](const std::string& part) { return std::ranges::count(said, part) > 0; });
        group.name = unique_name(join(own.empty() ? group.name_parts : own, ", "), taken);
    }
}

}  // namespace

std::vector<Task> sort_into_tasks(std::vector<RunGroup> groups) {
    std::vector<Task> tasks;
    std::map<std::string, std::size_t> places;
    for (RunGroup& group : groups) {
        const auto [place, is_new] = places.emplace(task_key(group.settings), tasks.size());
        if (is_new) tasks.emplace_back();
        tasks[place->second].groups.push_back(std::move(group));
    }
    std::set<std::string> taken;
    for (Task& task : tasks) {
        const std::vector<std::string> common = tasks.size() > 1 ? parts_in_common(task) : std::vector<std::string>{};
        name_groups(task, common);
        if (tasks.size() > 1)
            task.name =
                unique_name(common.empty() ? task.groups.front().settings.maximize.front() : join(common, ", "), taken);
    }
    return tasks;
}

}  // namespace phasmid
