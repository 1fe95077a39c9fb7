// What a worker does for each kind of job. background.cpp asks for them.
#include "base/text.h"
#include "engine/run/cluster/wire.h"
#include "engine/run/evolution.h"
#include "engine/run/input_actions.h"
#include "engine/settings/experiment.h"
#include "web/jobs.h"

namespace phasmid::web {
namespace {

Settings settings_from(const std::string& experiment) {
    Settings settings;
    return read_stored_settings(settings, experiment, {"the page's settings"}).map([&] { return settings; }).value();
}

/// From an experiment and a gene pool of one entry.
Input input_from(std::span<const std::string> parts) {
    const Result<GenePool> pool = read_gene_pool(parts[1], "");
    return {pool ? pool->entries.at(0) : PoolEntry{}, {}, std::make_shared<const Settings>(settings_from(parts[0]))};
}

std::string make_children(const std::string& experiment, const std::string& packed_order) {
    // A run's orders all have the same experiment, which takes longer to read than a small order to fill.
    static std::pair<std::string, std::unique_ptr<ChildMaker>> last;
    if (last.first != experiment) last = {experiment, std::make_unique<ChildMaker>(settings_from(experiment))};
    const Order order = unpack_order(packed_order);
    Workload workload{order.recipes, order.first_id};
    workload.work_on(*last.second, 1);
    return pack_children(workload.finish());
}

/// Any error, and then the run's files.
std::string conclude_run(std::span<const std::string> files) {
    const std::filesystem::path folder = "/tmp/run";
    const Status status =
        put_files(folder, files).and_then([&] { return reopen_run(folder); }).and_then([](RunFolder run) {
            return evolve(run, {.threads = 1}).map([](const Progress&) {});
        });
    std::string answer =
        bundle(std::array{status ? std::string{} : summarize(status.error()), bundle(files_in(folder))});
    std::filesystem::remove_all(folder);
    return answer;
}

/// Each as a child that has only its trial and its fitness.
std::string score_inputs(std::span<const std::string> parts) {
    std::vector<Input> inputs;
    for (; !parts.empty(); parts = parts.subspan(2)) inputs.push_back(input_from(parts));
    std::vector<ScoredChild> scores;
    for (const Evaluation& evaluation : evaluate_all(grow_all(inputs, 1).candidates, {}, {}))
        scores.push_back({.individual = {.fitness = evaluation.fitness.front()}, .trial = evaluation.trial});
    return pack_children(scores);
}

/// Each class, and then its number.
std::string test_senses(const Input& input) {
    std::vector<std::string> parts;
    for (const auto& [name, loss] : reliance_of(input.grow().value(), *input.settings, {}))
        parts.insert(parts.end(), {name, format_real(loss)});
    return bundle(parts);
}

}  // namespace

std::string perform_job(std::string_view request) {
    const std::vector<std::string> outer = unbundle(request);
    const std::vector<std::string> parts = unbundle(outer[1]);
    if (outer[0] == "children") return make_children(parts[0], parts[1]);
    if (outer[0] == "conclusion") return conclude_run(parts);
    return outer[0] == "scores" ? score_inputs(parts) : test_senses(input_from(parts));
}

}  // namespace phasmid::web
