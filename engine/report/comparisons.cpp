#include <algorithm>
#include <map>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "engine/report/survey.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/experiment.h"

namespace phasmid {
namespace {

/// The settings that decide what a given creature scores, as text.
std::string task_key(const RunGroup& group) {
    Settings scoring;
    take_scoring(scoring, group.settings);
    scoring.seed = Settings{}.seed;
    scoring.maximize = {scoring.fitness_function.empty() ? scoring.maximize.front() : "0"};
    scoring.maximize_is_list = false;
    std::erase_if(scoring.maximize.front(), is_blank);
    return fmt::format("{}\n{}", group.revision, write_briefly(scoring, Job::score));
}

std::string task_name(const Comparison& comparison, const std::vector<std::string>& common,
                      bool has_several_revisions) {
    const RunGroup& first = comparison.groups.front();
    std::string name = join(common, ", ");
    if (name.empty())
        name =
            first.settings.fitness_function.empty() ? first.settings.maximize.front() : first.settings.fitness_function;
    return has_several_revisions ? fmt::format("{}, revision {}", name, first.revision) : name;
}

std::string unique_name(const std::string& wish, std::set<std::string>& taken) {
    std::string name = wish;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} ({})", wish, number);
    return name;
}

std::vector<std::string> parts_in_common(const Comparison& comparison) {
    std::vector<std::string> common = comparison.groups.front().name_parts;
    for (const RunGroup& group : comparison.groups)
        std::erase_if(common, [&](const std::string& part) { return std::ranges::count(group.name_parts, part) == 0; });
    return common;
}

/// What the task's own name says is not said again.
void name_groups(Comparison& comparison, const std::vector<std::string>& said) {
    std::set<std::string> taken;
    for (RunGroup& group : comparison.groups) {
        std::vector<std::string> own = group.name_parts;
        std::erase_if(own, [&](const std::string& part) { return std::ranges::count(said, part) > 0; });
        group.name = unique_name(join(own.empty() ? group.name_parts : own, ", "), taken);
    }
}

}  // namespace

std::vector<Comparison> sort_into_tasks(std::vector<RunGroup> groups) {
    std::vector<Comparison> comparisons;
    std::map<std::string, std::size_t> places;
    std::set<std::int64_t> revisions;
    for (RunGroup& group : groups) {
        revisions.insert(group.revision);
        const auto [place, is_new] = places.emplace(task_key(group), comparisons.size());
        if (is_new) comparisons.emplace_back();
        comparisons[place->second].groups.push_back(std::move(group));
    }
    std::set<std::string> taken;
    for (Comparison& comparison : comparisons) {
        const std::vector<std::string> common =
            comparisons.size() > 1 ? parts_in_common(comparison) : std::vector<std::string>{};
        name_groups(comparison, common);
        if (comparisons.size() > 1)
            comparison.name = unique_name(task_name(comparison, common, revisions.size() > 1), taken);
    }
    return comparisons;
}

}  // namespace phasmid
