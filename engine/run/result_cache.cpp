#include "engine/run/result_cache.h"

#include <ctime>
#include <utility>

namespace phasmid {
namespace {

constexpr std::size_t shelf_bytes = 8 << 20;

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

template <class... Plain>
void put_bytes(std::string& key, const Plain&... values) {
    (key.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

void describe_body(std::string& key, const Model& model, const SimulationSettings& settings) {
    const bool has_food = settings.food.count > 0 || !settings.food.places.empty();
    put_bytes(key, model.parts.size(), model.joints.size(), model.starting_energy);
    for (const Part& part : model.parts) {
        put_bytes(key, part.position, part.frame, part.friction);
        if (settings.world.water_level) put_bytes(key, part.density);
        if (has_food) put_bytes(key, part.ingestion);
        if (settings.energy.assimilation > 0) put_bytes(key, part.assimilation);
    }
    for (const Joint& joint : model.joints)
        put_bytes(key, joint.part1, joint.part2, joint.stiffness, joint.rotation_stiffness);
}

void describe_working_brain(std::string& key, const Brain& brain) {
    const std::vector<bool> working = find_working(circuit_of(brain, 0));
    std::vector<int> rank(working.size());
    int count = 0;
    for (std::size_t i = 0; i < working.size(); ++i) {
        if (!working[i]) continue;
        rank[i] = count++;
        const Neuron& neuron = brain.neurons[i];
        put_bytes(key, neuron.class_name.size(), neuron.parameters);
        key += neuron.class_name;
        for (const std::string& text : neuron.texts) {
            put_bytes(key, text.size());
            key += text;
        }
        if (neuron.type != nullptr && neuron.type->site != Site::anywhere) put_bytes(key, neuron.part, neuron.joint);
    }
    put_bytes(key, std::string::npos);
    for (const Connection& c : brain.connections) {
        if (working[c.target]) put_bytes(key, rank[c.target], rank[c.source], c.weight);
        // Such a node has a channel for each of its readers, even an idle one.
        const NodeClass* source = brain.neurons[c.source].type;
        if (working[c.source] && source != nullptr && source->channels == Channels::per_reader)
            put_bytes(key, -1, rank[c.source], 0.0);
    }
}

}  // namespace

std::vector<TrialResult> ResultCache::run(const Model& model, const SimulationSettings& settings, std::uint64_t seed) {
    std::string key;
    describe_body(key, model, settings);
    describe_working_brain(key, model.brain);

    std::vector<TrialResult> results = recall(key);
    const double before = thread_seconds();
    if (results.empty()) results = run_trials(model, settings, seed);
    keep(std::move(key), results, thread_seconds() - before);
    for (TrialResult& result : results) result.measures = with_sizes(result.measures, model);
    return results;
}

std::vector<TrialResult> ResultCache::recall(const std::string& key) {
    const std::scoped_lock lock{mutex_};
    for (const Shelf* shelf : {&recent_, &older_}) {
        if (const auto found = shelf->find(key); found != shelf->end()) {
            ++usage_.hits;
            return found->second;
        }
    }
    return {};
}

void ResultCache::keep(std::string key, const std::vector<TrialResult>& results, double seconds) {
    const std::scoped_lock lock{mutex_};
    usage_.simulation_seconds += seconds;
    const std::size_t bytes = key.capacity() + results.size() * sizeof(TrialResult);
    if (recent_.try_emplace(std::move(key), results).second) recent_bytes_ += bytes;
    if (recent_bytes_ < shelf_bytes) return;
    older_ = std::exchange(recent_, {});
    recent_bytes_ = 0;
}

}  // namespace phasmid
