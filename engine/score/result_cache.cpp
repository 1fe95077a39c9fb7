#include "engine/score/result_cache.h"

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

/// Genes that can have no effect in these worlds are left out.
void describe_body(std::string& key, const Model& model, std::span<const SimulationSettings> worlds) {
    bool has_water = false;
    bool has_food = false;
    bool has_sun = false;
    for (const SimulationSettings& settings : worlds) {
        has_water = has_water || settings.world.water_level;
        has_food = has_food || settings.food.count > 0 || !settings.food.places.empty();
        has_sun = has_sun || settings.energy.assimilation > 0;
        if (settings.trial.strict) put_bytes(key, has_faulty_neuron(model));
    }
    put_bytes(key, model.parts.size(), model.joints.size(), model.starting_energy);
    for (const Part& part : model.parts) {
        put_bytes(key, part.position, part.frame, part.friction);
        if (has_water) put_bytes(key, part.density);
        if (has_food) put_bytes(key, part.ingestion);
        if (has_sun) put_bytes(key, part.assimilation);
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

/// As many of the known marks as `run_lives` would make; none if it would make more.
Marks replay(Marks known, std::size_t whole_count, const GoOn& go_on) {
    for (std::size_t count = 1; count <= known.size(); ++count) {
        const auto so_far = std::span{known}.first(count);
        if (count < whole_count && is_scored(so_far.back().outcome) && (!go_on || go_on(so_far))) continue;
        known.resize(count);
        return known;
    }
    return {};
}

}  // namespace

Marks ResultCache::run(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed,
                       const GoOn& go_on, const std::stop_token& stop) {
    std::string key;
    describe_body(key, model, worlds);
    describe_working_brain(key, model.brain);

    Marks marks = recall(key);
    for (TrialResult& mark : marks) mark.measures = with_sizes(mark.measures, model);
    marks = replay(std::move(marks), count_marks(worlds), go_on);
    if (!marks.empty()) {
        const std::scoped_lock lock{mutex_};
        ++usage_.hits;
        return marks;
    }
    const double before = thread_seconds();
    marks = run_lives(model, worlds, seed, go_on, stop);
    if (!stop.stop_requested()) keep(std::move(key), marks, thread_seconds() - before);
    return marks;
}

Marks ResultCache::recall(const std::string& key) {
    const std::scoped_lock lock{mutex_};
    for (const Shelf* shelf : {&recent_, &older_}) {
        if (const auto found = shelf->find(key); found != shelf->end()) return found->second;
    }
    return {};
}

void ResultCache::keep(std::string key, const Marks& marks, double seconds) {
    const std::scoped_lock lock{mutex_};
    usage_.simulation_seconds += seconds;
    recent_bytes_ += key.capacity() + marks.size() * sizeof(TrialResult);
    recent_.insert_or_assign(std::move(key), marks);
    if (recent_bytes_ < shelf_bytes) return;
    older_ = std::exchange(recent_, {});
    recent_bytes_ = 0;
}

}  // namespace phasmid
